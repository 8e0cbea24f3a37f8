review = 复盘
review-needs-hands = 复盘需要手牌信息，而观战链接不含手牌。请向玩家要对局链接。
review-progress = 复盘中：{ $percent }%
review-stopped = 已复盘：{ $percent }%
review-stop = 停止
review-go-on = 继续
review-close = 返回结果
review-chart = 各玩家每回合的预期领先分
review-turns = 所有回合
review-turn = { $name } · { $round }
review-waiting = 尚未复盘
review-summary = 总结
review-unfinished = 还有回合尚未复盘
review-lost = 与更优走法相比，约亏 { $vp } 分
review-costliest = 亏分最多的回合
review-habits = 最亏分的习惯
review-practise = 重练错招
review-retry = 自己找找看
review-estimates = 亏分是大师电脑根据各玩家当时可见的信息估算的。让对手多得的分也会计入亏分。
review-side =
    { $side ->
        [played] 实战
        [better] 更优
       *[preferred] 大师的选择
    }
    .body = { $moves }
review-replies = 预计的应对
review-reply = { $name }：{ $moves }
review-means = { $name } 当时有 { $money }，收入 { $income }，手牌为：{ $cards }。
outlook = 预计终局得分：{ $figures }。

## Grades

grade =
    { $grade ->
        [best] 最佳
        [good] 不错
        [inaccuracy] 欠佳
        [mistake] 失误
       *[blunder] 败着
    }
grade-sign =
    { $grade ->
        [best] ★
        [good] ✓
        [inaccuracy] ?!
        [mistake] ?
       *[blunder] ??
    }
graded =
    { $grade ->
        [best] 最佳走法
        [good] 走得不错
       *[costly] { grade }：约亏 { $vp } 分
    }
grade-loss = −{ $vp }

## What was wrong. Each is a fact of the game as it went.

flaw-card = 行动选对了，但用掉了“{ $card }”牌，更优走法会留下它。
flaw-passed = 跳过白白浪费了一次行动。
flaw-spare-loan = 这笔贷款没有必要：此后现金从未低于 { $money }。
flaw-idle-development = 研发没有派上用场：此后再没建造过{ industry }。
flaw-never-flipped = { $town } 的{ $tile } 始终没有翻面，一分未得。
flaw-beer-left = 留下了 { $town } 的啤酒，被 { $name } 抢先用掉。
flaw-link-lost = 没有占住 { $route }，被 { $name } 修走，得了 { $vp } 分。
flaw-space-lost = 更优走法会占住 { $town } 的一个槽位，实战没有占，被 { $name } 抢走。
flaw-not-sold =
    { $sold ->
        [never] { $town } 的{ $tile } 此时本可出售，却直到最后也没卖出。
       *[later] { $town } 的{ $tile } 此时本可出售。
    }
flaw-market-missed = { ware }市场有空位。更优走法能立即卖进 { $count } 块，得 { $money }。
flaw-no-two-rails = 更优走法用一次行动修两条铁路，实战没有。
flaw-fed-rival = 帮 { $name } 在 { $town } 的{ $tile } 翻了面，更优走法则不会。
flaw-weak-link =
    { $vp ->
        [0] 连线 { $route } 一分未得。
       *[other] 连线 { $route } 只得了 { $vp } 分。
    }
flaw-no-loan = 没有贷款，下回合开始时只有 { $money }。
flaw-late-loan = 先涨收入再贷款，收入停在 { $money }。若先贷款，收入会是 { $other }。
flaw-passing-tile = { $tile } 在运河时代结束时就会移除，最多计一次分。
flaw-no-beer = 这位玩家当时没有自己的啤酒。
flaw-stuck = { $tile } 在铁路时代不能建造，挡住了后面的板块。
flaw-no-development = 更优走法会研发掉{ $tile }，实战没有研发。
flaw-no-development-to = 更优走法会研发掉{ $tile }，解锁{ $next }，实战没有研发。
flaw-dear-cubes = 从市场买资源花了 { $money }，更优走法只花 { $other }。
flaw-order = 花费 { $money }，下轮顺位{ $place }。若其他人花费不变，更优走法只花 { $less }，可排{ $sooner }。
flaw-fewer-points = 预估分当即增加 { $vp } 分，更优走法则能增加 { $other } 分。

habit =
    { $habit ->
        [idle] 行动毫无收益
        [unflipped] 板块没能翻面
        [beer] 啤酒留给了对手
        [races] 位置被对手抢走
        [markets] 误判市场
        [links] 连线得分太少
        [gifts] 帮对手翻面
        [money] 贷款时机不当
        [developing] 研发太少
        [order] 丢掉顺位
       *[cards] 用错了牌
    }：{ $count } 个回合，约 { $vp } 分
    .body =
        { $habit ->
            [idle] 贷款或研发之前，先想好接下来要建什么。
            [unflipped] 建造之前，先想好怎样让它翻面。趁啤酒还在，及时出售。
            [beer] 对手也能用的啤酒未必能留到你的下回合，要先用掉。
            [races] 两步都好时，先走可能被对手抢走的那一步。
            [markets] 市场有空位时建煤矿或铁厂，资源便宜时再买。
            [links] 数一数线路两端会有多少连线图标，并留好啤酒，一次修两条铁路。
            [gifts] 资源有得选时，别拿对手的最后一块。
            [money] 在需要用钱的回合之前贷款，而且要先贷款、后涨收入。
            [developing] 尽早研发。高级板块在两个时代都能计分，而多数 I 级板块到了铁路时代会挡住后面的板块。
            [order] 花得比别人少，就能比别人先行动。
           *[cards] 先弃掉那些城镇或产业已经用不上的牌。
        }

## Finding a turn

drill-task = 找出更优走法（{ $place }/{ $of }）
    .body = 实战走法约亏 { $vp } 分。
drill-played = 实战走法：{ $moves }。
drill-complete = 确定这样走吗？
    .body = 想改可以撤销。
drill-check = 提交
drill-judging = 正在评判…
drill-failed = 无法评判
drill-nudge = { $actions }
    .body = 这就是最佳走法所用的行动。
drill-give-up = 查看答案
drill-wrong = 还有更好的走法
drill-close = 很接近了
    .body = 最佳走法还能多得约 { $vp } 分。
drill-other-order = 行动选对了
    .body = 但按这个顺序约亏 { $vp } 分。
drill-nearly = 板块和连线都对了
    .body = 但煤铁、啤酒或手牌的选择约亏 { $vp } 分。
drill-as-played = 这就是实战走法
    .body = 还有更好的。
drill-solved = 答对了
drill-as-good = 答对了：你的走法与此不相上下
drill-answer = 答案
drill-expected = 接着，预计 { $name } 这样走
drill-previous = 此变化的上一回合
drill-reply = 此变化的下一回合
drill-next = 下一处错招
drill-done = 完成
drill-leave = 返回复盘
