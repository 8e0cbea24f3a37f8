## The map

map = 地图
map-whole = 全图
map-key-canal = 运河
map-key-rail = 铁路
map-key-both = 皆可
map-more-lit = 还有 { $count } 处
map-round = { $round }/{ $rounds }
map-which = 你要选哪个？
map-last-cube = 最后一块：翻面
map-last-barrel = 最后一桶：翻面

## What stands on the map: said after a tap, and read out by screen readers

space-empty = { $town } { $number } 号槽位：空
    .body = 可建{ $accepts }。
space-built = { $town } { $number } 号槽位：{ $name } 的{ $tile }
link-icons = { $icons } 个连线图标
tile-flipped = 已翻面：{ $vp } 分，{ link-icons }。
tile-stock = 还剩 { $count } { measure }{ ware }。
tile-unsold =
    { $beer ->
        [0] 未出售，无需啤酒。
       *[other] 未出售，需 { $beer } 桶啤酒。
    }
tile-yields = 翻面后：{ $vp } 分，{ link-icons }，收入 +{ $spaces } 格。
tile-leaving = 运河时代结束时移除。
route-built = { $route }：{ $name } 的{ link-kind }
route-open = { $route }：可修{ link-kind }
route-closed = { $route }：不开放
    .body = 这里不能修{ link-kind }。
route-worth = 目前值 { $now } 分。
route-worth-later = 目前值 { $now } 分，两端板块翻面后值 { $later } 分。
stall-closed = { $town } { $number } 号商人：本局不开放
    .body = { stall-still-counts }
stall-blank = { $town } { $number } 号商人：不收货
    .body = { stall-still-counts }
stall-still-counts = 此城镇仍为连线提供 { $vp } 分，也仍通往煤市场。
stall-buys = { $town } { $number } 号商人：收购{ $wares }
stall-barrel = 用这桶啤酒出售可获奖励：{ $bonus }。
stall-no-barrel = 这里的啤酒已用掉，需要自备。

## The round, the players and the markets

round-and-deck = 第 { $round }/{ $rounds } 轮 · 牌堆 { $deck }
turn-order = 顺位
player-actions-left = 还剩 { $count } 次行动
player-spent = 花费
player-income = 收入
player-links-left = 条连线可用
player-projected = 预估
markets = 市场
market = { industry-short }市场：{ $count } 块，下一块 { $price }

## The hand, the mat and the actions

actions = 行动
hand-of = { $name } 的手牌
hand-hidden = { $name } 的手牌，已隐藏
card-held-up =
    { $count ->
        [0] 这张牌无处可建
        [1] 这张牌可在高亮的槽位建造
       *[other] 这张牌可在 { $count } 个高亮槽位建造
    }
    .body = 以当前的地图和现金为准。
next-tiles = 面板待建板块
mat-tile = { $tile }，需 { $price }
mat-stack-empty = { industry }：已用完
mats = 面板
mat-of = { $name } 的面板
mat-links-left = 剩 { $count } 条连线
mat-cards = { $count } 张牌
mat-income = 收入 { $income }（第 { $space } 格），贷款后为 { $lower }
mat-income-lowest = 收入 { $income }（第 { $space } 格），过低，不能贷款
mat-choose = 选择{ $tile }
mat-copies =
    { $count ->
        [0] 用完
       *[other] ×{ $count }
    }
mat-next = 下一块
mat-era-only = 仅限{ link-kind }
mat-undevelopable = 不可研发
mat-card-copies = { $card } ×{ $count }
mat-discards = 弃牌：{ $cards }。
mat-no-discards = 本时代还没有弃牌。
mat-key = 图例
mat-key-vp = 翻面后每个时代的得分
mat-key-income = 翻面时收入前进的格数
mat-key-link = 每条相邻连线的得分
mat-key-beer = 出售所需的啤酒

## The table of markets and next tiles

overview = 市场与板块
overview-next = 各玩家的待建板块
overview-money = { $money }，收入 { $income }
overview-stock = { $links } 条连线，{ $cards } 张牌

## A player's network

network =
    { $count ->
        [0] { $name } 在地图上没有板块或连线
       *[other] { $name } 的网络：{ $count } 个地点
    }
network-scored = 已得 { $vp } 分。
projection-sum = 已得 { $banked } + 连线 { $links } + 板块 { $tiles }
projection-game = 若现在终局，共 { $total } 分：{ projection-sum }。
projection-era = 若本时代现在结束，共 { $total } 分：{ projection-sum }。其中 { $lasting } 分在铁路时代还会再计一次。

## The income track

income-track = 收入轨
income-about = 翻面让收入按格前进。贷款让收入降低三级，停在该级的最高一格。
income-rising = { $name }：每轮 { $income }，再进 { $spaces } 格升到 { $next }。
income-top = { $name }：每轮 { $income }，已是最高等级。
income-loan = 贷款会后退 { $spaces } 格，降到 { $lower }。
income-no-loan = 收入太低，不能贷款。
income-level = { $income }：{ $spaces } 格

## The cards of the deck

cards = 卡牌
cards-card = 牌
cards-copies = 张数
cards-unseen = 未见
cards-discarders = 弃牌者
cards-discarded-by = { $name } 弃过
cards-to-draw = 牌堆还剩 { $count } 张。
cards-about-holder = “未见”指既没有正面朝上弃掉、也不在 { $name } 手中的牌。
cards-about = “未见”指还没有正面朝上弃掉的牌。
