## Lists and sequences

# An item may be in Latin letters or in ideographs, and 、 suits both.
list-pair = { $first }、{ $last }
list-either = { $first }或{ $last }
list-in-order = { $first } → { $last }
list-more = { $first }、{ $last }
list-facts = { $first } · { $last }
list-sum = { $first } + { $last }
list-sentences = { $first }{ $last }
heading-and-body = { $head }。{ $body }
as-sentence = { $line }。

## Figures

pounds = £{ $amount }
pounds-negative = −£{ $amount }
decimal = { $whole }.{ $tenths }
date = { $year } 年 { $month } 月 { $day } 日
ordinal = 第 { $place }

## Industries. Any message that is given $industry may refer to these.

industry =
    { $industry ->
        [cotton] 棉纺厂
        [goods] 制造厂
        [pottery] 陶瓷厂
        [coal] 煤矿
        [iron] 铁厂
       *[brewery] 酿酒厂
    }
industry-short =
    { $industry ->
        [cotton] 棉纺
        [goods] 制造
        [pottery] 陶瓷
        [coal] 煤
        [iron] 铁
       *[brewery] 酿酒
    }
a-works = { industry }
ware =
    { $industry ->
        [cotton] 棉花
        [goods] 制成品
        [pottery] 陶瓷
        [coal] 煤
        [iron] 铁
       *[brewery] 啤酒
    }
# The measure word of coal, iron or beer.
measure =
    { $industry ->
        [brewery] 桶
       *[other] 块
    }
cubes = { $count } { ware }
# A tile's name ends in a Roman numeral, so a space follows it in a sentence.
tile = { industry } { $level }
# 煤 I or 铁 I would read as a cube, so these two keep their full names.
tile-short =
    { $industry ->
        [coal] { industry }
        [iron] { industry }
       *[other] { industry-short }
    } { $level }

## The map

north-farm = 北农场
south-farm = 南农场
farm = 农场
route = { $from } – { $to }
era =
    { $era ->
        [canal] 运河时代
       *[rail] 铁路时代
    }
era-and-round = { era }第 { $round } 轮
link-kind =
    { $era ->
        [canal] 运河
       *[rail] 铁路
    }
bonus-vp = +{ $vp } 分
bonus-money = +{ $money }
bonus-income = 收入 +{ $spaces } 格
bonus-develop = 免费研发

## Cards and actions

card-cotton-or-goods = 棉纺 / 制造
card-any-town = 万能地点
card-any-industry = 万能产业
card-breaks = 万能|地点 万能|产业
action =
    { $action ->
        [build] 建造
        [link] 修路
        [develop] 研发
        [sell] 出售
        [loan] 贷款
        [scout] 侦察
       *[pass] 跳过
    }
variant =
    { $variant ->
        [introductory] 入门局
       *[standard] 标准局
    }

## Players

colour =
    { $colour ->
        [blue] 蓝方
        [red] 红方
        [yellow] 黄方
       *[teal] 青方
    }
# The colour itself, where `colour` is the player who has it.
hue =
    { $colour ->
        [blue] 蓝色
        [red] 红色
        [yellow] 黄色
       *[teal] 青色
    }
person = 真人
bot =
    { $level ->
        [random] 随机电脑
        [easy] 简单电脑
        [casual] 休闲电脑
        [medium] 中等电脑
        [steady] 稳健电脑
        [keen] 敏锐电脑
        [hard] 困难电脑
        [strong] 高手电脑
        [expert] 专家电脑
        [master] 大师电脑
       *[unknown] 电脑
    }
bot-with-style =
    { $style ->
        [cotton] { level }：棉纺流
        [pottery] { level }：陶瓷流
       *[goods] { level }：制造流
    }
level =
    { $level ->
        [easy] 简单
        [casual] 休闲
        [medium] 中等
        [steady] 稳健
        [keen] 敏锐
        [hard] 困难
        [strong] 高手
        [expert] 专家
       *[master] 大师
    }
manner =
    { $character ->
        [brindley] 有什么建什么，从不考虑以后。适合第一局。
        [darby] 偶尔能走出好棋，但很少研发。
        [rennie] 稍有计划，但会错过一半的机会。
        [coade] 研发有的放矢，但疏漏仍然不少。
        [murdoch] 只算眼前一步，但判断可靠，少有疏漏。
        [telford] 权衡每一种行动组合，从无疏漏。
        [tinsley] 有专家的眼光，但从不考虑你的应对。
        [watt] 主打酒、铁和铁路，出手前先算你的应对。
        [brunel] 精通各种流派，思考最久，实力最强。
        [strutt] 一路研发棉纺厂，专卖高级棉。
        [spode] 逐级推进陶瓷厂，直奔高分大陶。
       *[boulton] 主攻高级制造厂。
    }
bot-by-name = { $name }（{ bot }）

## The game

game-title = 工业革命：伯明翰

## Buttons and words that many screens share

back = 返回
cancel = 取消
close = 关闭
ok = 确定
on = 开
off = 关
try-again = 重试
undo = 撤销
vp = 分
