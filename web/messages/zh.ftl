### Simplified Chinese. `**` marks emphasis. A true or false argument is `yes` or `no`.

## Lists

list-and = { $first } 和 { $last }
list-then = { $first }，然后{ $last }
list-comma = 、
list-more = 另外 { $count } 项
nothing = 无
sentence = { $text }。

## The transport and the frame around a figure

step-forward = 下一步
step-forward-label = 下一步 →
step-back = 上一步
step-back-label = ← 上一步
to-start = 回到开头
play = 播放
pause = 暂停
speed = 速度
timeline = 时间轴
position = { $cursor } / { $last }
position-round = 第 { $round } / { $last } 次迭代
position-game = 第 { $round } / { $last } 局
stride-round = 一轮
stride-round-name = 一轮：完成本次迭代
stride-hundred = +100
stride-hundred-name = +100 次迭代
naming = 名称的显示方式
naming-words = 文字
naming-code = 代码
more-settings = 更多
panels = 面板
look-inside = 看看内部
look-inside-at = 看看内部：{ $contents }
inside-settings = 设置
inside-scores = 得分
inside-why = 原因
inside-sweep = 图表
inside-spread = 种子
outline = 图的文字大纲
cancel = 停止
restore = 恢复此图的初始状态
menu = 分享、嵌入、保存或演示
menu-share = 分享
menu-embed = 嵌入
menu-save = 保存为 SVG
menu-present = 演示
menu-leave = 退出演示
menu-text = 要复制的文本
copy = 复制
runs-part = **两边从这里开始不同。**{ $caption }
caption-of-run = { $run } · { $caption }
panel-of-run = { $title }：{ $run }
busy-planning = 规划中：{ $steps } 步
busy-repairs = 正在寻找能得到计划的改动
busy-searching = 搜索中：{ $iterations } 次迭代
busy-counting = 正在统计有多少种未来
busy-sweep = 种子 { $done } / { $trials }

## Settings

reroll = 换种子
try-earlier = 提前尝试“{ $method }”
setting-order = “{ $task }”的方法顺序
setting-search = 搜索
setting-rollback = 回滚
setting-interleave = 交错
setting-remember = 记住失败
setting-look-ahead = 前瞻
setting-skip-seen = 跳过已见
setting-restart = 重启
setting-max-depth = 深度上限
setting-max-steps = 步数上限
setting-max-nesting = 递归上限
option-search-first-method = 首个方法
option-search-backtrack = 回溯
option-search-cheapest = 最低代价
option-max-depth-0 = 无
option-max-steps-0 = 无
setting-game = 游戏
setting-moves = 动作
setting-arms = 胜率
setting-fixed = 固定奖励
setting-health = 骑士生命值
setting-foe-health = 强盗生命值
setting-potions = 骑士的药水
setting-foe-guarding = 强盗防御中
setting-foe-potions = 强盗的药水
setting-iterations = 预算
setting-milliseconds = 时间预算
setting-seed = 种子
setting-seeds = 合并种子数
setting-trials = 种子数
setting-exploration = c
setting-final-rule = 最终规则
setting-rollout = 模拟对局
setting-rollout-limit = 模拟对局上限
setting-chance-nodes = 机会节点
setting-solver = 求解器
setting-reuse = 复用树
setting-search-only-move = 唯一动作也搜索
setting-even-visits = 先平均采样
setting-fault = 故障
setting-play = 你来下
setting-exact = 精确值
setting-parent-visits = 父节点访问次数
setting-view-tree = 显示
setting-preset = 对手
option-preset-none = 普通
option-preset-strongest = 最强
option-game-tic-tac-toe = 井字棋
option-game-connect-four = 四子棋
option-game-skirmish = 遭遇战
option-game-bandit = 三个动作
option-game-own = 你的游戏
option-milliseconds-0 = 关
option-milliseconds-16 = 16 毫秒
option-milliseconds-100 = 100 毫秒
option-milliseconds-1000 = 1 秒
option-final-rule-most-visits = 访问最多
option-final-rule-best-mean = 均值最高
option-rollout-uniform = 均匀随机
option-rollout-heuristic = 启发式
option-rollout-limit-1000 = 无
option-play-off = 不参与
option-play-first = 先手
option-play-second = 后手
option-play-both = 双方
option-view-tree-path = 路径
option-view-tree-whole = 整棵树
setting-view-branches = 分支
option-view-branches-all = 全部
option-view-branches-successful = 成功的
option-fault-none = 无
option-fault-one-perspective = 只给一方记分
option-fault-biased-evaluation = 估值有偏
option-fault-no-dice = 不掷骰子
option-fault-even-odds = 臆造的概率
option-fault-mixed-scales = 尺度混用
option-fault-huge-scale = 奖励过大
option-fault-missing-rule = 遗漏规则

## Panels

panel-state = 世界
panel-plan = 当前计划
panel-methods = 候选方法
panel-algorithm = 算法
panel-source = 领域
panel-why = 为什么？
panel-work = 工作量
panel-scores = 得分 = 均值 + 探索加成
panel-moves = 可选的动作
panel-visits = 访问次数的变化
panel-means = 均值的变化
panel-node = 此节点
panel-holds = 树之外
panel-record = 调试记录
panel-sweep = 各预算下找到最佳动作的种子数
panel-spread = 各种子的访问次数与选择
panel-working = 计算过程
column-fact = 事实
column-value = 值
column-real = 真实
column-simulated = 模拟
column-move = 动作
column-visits = 访问次数
column-mean = 均值
column-exact = 精确值
task-stack = 待分解任务栈
facts-search = 搜索 { $count } 个事实
facts-relevant = 这一步读取或改变的事实排在最前，其次是与其对象有关的事实。
facts-first = 这是成立的事实中的前几个。每一步都会把相关的事实排到最前。
facts-found = { $count ->
    [0] 现在或一开始成立的事实中，没有匹配项。
   *[other] 共 { $count } 个匹配项，显示 { $shown } 个。
}
work-steps = 已用步数
work-total = 总步数
work-actions = 已规划的原子任务
work-cost = 当前代价

## HTN: captions

htn-start = { $count ->
    [0] 没有要规划的任务。
   *[other] 开始时，规划器有待办的**{ $tasks }**、一个空计划，以及一份用来试验的世界副本。
}
    .plain = { $count ->
        [0] 没有需要规划的任务。
       *[other] 任务是**{ $tasks }**。规划器会先在世界的副本上把它想一遍。
    }
htn-open = **{ $task }**是复合任务，需要一个方法：{ $methods ->
    [0] 它一个也没有。
    [1] 它只有一个。
   *[other] 它有 { $methods } 个，按顺序尝试。
}
    .plain = **{ $task }**不是一个原子任务就能完成的。{ $methods ->
        [0] 没有完成它的方法。
        [1] 完成它只有一种方法。
       *[other] 完成它有 { $methods } 种方法，规划器会按顺序尝试。
    }
htn-skip = 跳过**{ $method }**：它{ $needs }。
    .plain = 跳过**{ $method }**，因为{ $needs }。
htn-skip-foreseen = 经前瞻跳过**{ $method }**：它的子任务“{ $subtask }”{ $needs }，而在它之前没有任务能改变这一点。
    .plain = 通过前瞻跳过**{ $method }**：“{ $subtask }”会失败，因为{ $needs }。
htn-no-condition = 它没有条件
htn-preferred = { $rivals ->
    [0] 只剩下它了，
   *[other] 它的得分最{ $least ->
        [yes] 低
       *[no] 高
    }：
}{ $measure }为{ $score }{ $rivals ->
    [0] 。
   *[other] ，其余为{ $others }。
}
htn-choose = **{ $method }**适用，因为{ $reason }：{ $count ->
    [0] “{ $task }”无需做任何事就已完成。
   *[other] “{ $task }”分解为{ $subtasks }{ $ordered ->
        [yes] 。
       *[no] ，可按任何允许的顺序进行。
    }
}
    .plain = **{ $method }**适用，因为{ $reason }。{ $count ->
        [0] “{ $task }”无需再做什么。
       *[other] 于是“{ $task }”变成{ $subtasks }{ $ordered ->
            [yes] 。
           *[no] ，顺序不限。
        }
    }
htn-apply = **{ $task }**加入计划，并改变模拟世界：{ $changes }。
    .plain = **{ $task }**加入计划。在想象的世界里，{ $changes }。
htn-apply-idle = **{ $task }**加入计划。它不改变规划器记录的任何状态。
htn-apply-enabled = **{ $task }**加入计划：它需要**{ $clause }**，而“{ $by }”已在模拟世界中把“{ $fact }”设为 { $value }。
    .plain = **{ $task }**加入计划。它做得到，是因为有了“{ $by }”，想象的世界里{ $clause }。
htn-block = **{ $task }**无法加入计划：它{ $needs }。
    .plain = **{ $task }**做不了，因为{ $needs }。
htn-exhaust = **{ $task }**的方法已用尽，失败上交给“{ $parent }”。
htn-exhaust-root = **{ $task }**的方法已用尽，也没有上层任务可以接手。
htn-prune = 不尝试**{ $task }**：{ $reason }。
htn-roll-back = { $reopened ->
    [yes] **回溯**：“{ $task }”本已完成，现在重新打开。它选择“{ $method }”以来的一切都被撤销。
   *[no] 回滚**{ $method }**：模拟世界、计划和任务栈都恢复到选它之前的样子。
}
    .plain = { $reopened ->
        [yes] **回溯：**“{ $task }”本已完成，但规划器回到它，撤销选择“{ $method }”之后的一切。
       *[no] 回滚**{ $method }**：规划器撤销选择它之后想象的一切。
    }
htn-reorder = 先做“{ $first }”走不通，于是规划器退回去，改为先做**{ $instead }**。
htn-commit = **{ $task }**已完成，这种搜索就此丢掉它还没试过的方法。
htn-miss-goal = 所有任务都已完成，不过目标{ $needs }。
    .plain = 所有任务都已完成，但目标没有达成：{ $needs }。
htn-lose-goal = **前瞻发现**，目标{ $needs }，而剩余任务都无法改变这一点。
    .plain = **前瞻发现**目标无法达成：{ $needs }，而剩下的任务都改变不了这一点。
htn-interleave = 把无序任务分开做一无所获，于是搜索重新开始，允许它们**交错**。
htn-restart = **重启**：回滚了这么多次，很可能是早先的某个选择错了，于是搜索重新开始，{ $order ->
    [shortest] 先试最短的方法。
    [shuffled] 并打乱方法和对象的顺序。
   *[written] 按书写顺序尝试，并坚持更久。
}
htn-improve = 这个计划的代价是 **{ $cost }**，目前最低。搜索记下它，继续找代价更低的。
route-start = **重启**：这里的方法几乎没有提供指引，所以另一个搜索算出了一条较短的路线。规划器重新开始，沿着它走。
route-open = **{ $task }** 是复合任务，路线指明了该用哪个方法。
route-wanders = 这个计划有 **{ $count }** 个动作，可能绕了远路。搜索先保留它，再寻找更短的计划。
wrapper-whole = 待规划的任务列表
wrapper-constraints = 问题的约束
wrapper-test = 这个问题带有约束，要先检验它们。
wrapper-open = 问题没有指定“{ $task }”中的 **{ $variables }**，所以规划器必须自己选择。
wrapper-choose = 选定 **{ $choice }** 后，规划器要做的是 { $tasks }。
wrapper-exhaust = **{ $task }** 已经没有可选的对象了。
wrapper-roll-back = **回滚**：这些对象行不通，所以撤销为“{ $task }”选定它们之后的一切。
advice-skip-seen = 无序任务会以许多不同的顺序到达同一个状态：设置 { $setting } 后，只会从该状态往下搜索一次。
htn-deepen = 递归被截断且一无所获，于是搜索重新开始，允许任务嵌套 **{ $nesting }** 层。
result-plan = **计划是{ $actions }**，代价为 { $cost }。真实世界里还什么都没发生。
result-cheapest = **代价最低的计划是{ $actions }**，代价为 { $cost }：其他可能都已排除。
result-unproven = **找到的最佳计划是{ $actions }**，代价为 { $cost }。它未必代价最低：{ $limit }。
result-empty = **计划为空。**这也是成功：没有事情要做。
result-no-plan = **没有计划。**所有可能都试过了。
result-no-plan-because = **没有计划**，所有可能都试过了。最接近的一次：{ $obstacle }。
    .plain = **没有计划**。所有可能都试过了，{ $obstacle }。
result-limit = **没有找到，但计划可能存在**：{ $limit }。

## HTN: parts of sentences

reading = { $fact }为 { $value }
    .plain = “{ $fact }”为 { $value }
met = { $clauses }（{ $readings }）
met-many = { $first }，另有 { $count } 个条件也满足
met-foreseen = 子任务所需的 { $foreseen } 已成立
    .plain = 它的子任务会发现{ $foreseen }
met-and-foreseen = { $met }，且子任务所需的 { $foreseen } 已成立
    .plain = { $met }，而且它的子任务会发现{ $foreseen }
needs-match = 需要“{ $clause }”，但没有事实与之匹配
needs = 需要“{ $clause }”, 但{ $readings }
needs-flag = 需要“{ $clause }”, 但该条件为假
needs-objects = 需要某类型的对象，但该类型没有对象
    .plain = 没有它所需类型的对象
obstacle-condition = 它{ $needs }
    .plain = { $needs }
obstacle-need = “{ $task }”{ $needs }
    .plain = “{ $task }”做不了，因为{ $needs }
obstacle-no-method = “{ $task }”没有可行的方法
obstacle-last-method = “{ $task }”的方法都不可行：最后一个“{ $method }”{ $needs }
    .plain = “{ $task }”的方法都不可行。最后一个是“{ $method }”，可是{ $needs }
obstacle-pruned = “{ $task }”被放弃，因为{ $reason }
obstacle-goal = 目标{ $needs }
    .plain = 目标没有达成，因为{ $needs }
prune-repeat = { $short ->
    [yes] 原地绕圈
   *[no] 同样的状态和剩余任务已在这条路径上出现过
}
prune-remembered = { $short ->
    [yes] 之前失败过
   *[no] 同样的状态和剩余任务之前失败过
}
prune-seen = { $short ->
    [yes] 之前见过
   *[no] 本遍已到达过同样的状态和剩余任务
}
prune-inside = { $short ->
    [yes] 嵌套自身
   *[no] 它在状态未变时嵌套自身，而本遍不允许这样
}
prune-nested = { $short ->
    [yes] 嵌套过深
   *[no] 它在状态未变时嵌套自身，超过了本遍的上限 { $limit }
}
prune-deep = { $short ->
    [yes] 超过深度上限
   *[no] 它超过了深度上限 { $limit }
}
prune-cost = { $short ->
    [yes] 代价 { $total }，最低 { $best }
   *[no] 计划的代价至少为 { $total }，而目前最低为 { $best }
}
limit-steps = 搜索在达到 { $limit } 步的上限时停止
limit-depth = 有分支在深度上限 { $limit } 处被截断
limit-nesting = 递归在上限 { $limit } 处被截断
limit-memory = 搜索在达到 { $megabytes } MB 的内存上限时停止
limit-methods = 已完成的任务还有方法没试过
limit-orders = 无序任务只试了一种顺序
limit-rollback = “{ $method }”无法完成，而回滚已关闭
fault-overflow = **搜索已停止**：有个数大得存不下了。
fault-division = **搜索已停止**：领域中出现了除以零。
fault-cost = **搜索已停止**：某个原子任务的代价算出来是负数。
fault-kind = **搜索已停止**：有个值的类型不对。
fault-on-line = { $fault }见第 { $line } 行。
note-unordered = 顺序不限
note-score = 得分 { $score }
note-changes = { $changes }
    .plain = 现在{ $changes }
note-exhausted = 方法已用尽
note-rolled-back = 已回滚
note-shared = 同一个任务
note-depth = 深度 { $depth }
rows-earlier = ↑ 前面还有 { $count } 行
rows-later = ↓ 后面还有 { $count } 行
htn-outline = { $label }，{ $role ->
    [task] 复合任务
    [method] 方法
   *[action] 原子任务
}，{ $status ->
    [waiting] 未尝试
    [open] 进行中
    [done] 在计划中
    [skipped] 已跳过
    [failed] 已失败
   *[undone] 已撤销
}。{ $note }
htn-algorithm =
    重复：从栈顶取出一个任务
      做不了的原子任务：回退
      其他原子任务：应用效果，加入计划
      复合任务：尝试它的下一个方法
        如果条件为假：跳过
        否则：存快照，压入子任务
        如果没有方法了：回退
    回退：恢复快照，尝试下一个方法
    如果没有任务了：返回计划
    如果没有快照了：没有计划
plain-truth = { $truth ->
    [yes] 是
   *[no] 否
}
plain-flag = “{ $fact }”{ $truth ->
    [yes] 成立
   *[no] 不成立
}
plain-compared = “{ $left }”{ $related }
plain-measured = “{ $left }”为 { $value }，{ $related }
plain-relation = { $relation ->
    [equal] 等于 { $right }
    [unequal] 不等于 { $right }
    [less] 小于 { $right }
    [not-less] 不小于 { $right }
    [at-least] 至少是 { $right }
    [more] 大于 { $right }
    [not-more] 不大于 { $right }
   *[at-most] 至多是 { $right }
}

## HTN: why

why-hint = 在树中选中任一原子任务、方法或任务，看看为什么用了它，或为什么没用。
why-planned = **{ $task }**在计划中，因为{ $count ->
    [0] 它正是要求做的事。
   *[other] { $choices }。
}
why-chose = “{ $task }”选择了“{ $method }”
why-enabled = 它需要“{ $clause }”：**{ $by }**把“{ $fact }”设为 { $value }。
    .plain = 有了**{ $by }**，{ $clause }。
why-from-start = 它需要“{ $clause }”：“{ $fact }”一开始就是 { $value }。
    .plain = 从一开始，{ $clause }。
why-no-needs = 它没有前置条件。
why-task = **{ $task }**通过方法“{ $method }”来完成。
why-untried = **{ $method }**还没试过：“{ $earlier }”排在它前面，而且适用。
why-passed = **{ $method }**之前试过，没能得到计划。
why-rolled-back = **{ $method }**适用，但被回滚了：{ $obstacle }。
why-status = **{ $name }**{ $status ->
    [waiting] 还没轮到。
    [undone] 随上层方法的回滚被丢弃了。
   *[other] 正在处理中。
}
diagnosis = 在**{ $task }**中最接近成功，{ $version ->
    [0] 此时世界还是初始状态：
   *[other] 此时模拟世界已改变 { $version } 次：
}
    .plain = 规划器最接近成功的地方是**{ $task }**：
diagnosis-attempt = **{ $method }**：{ $obstacle }。
diagnosis-outside = 最接近的一次：{ $obstacle }。
repairs = { $count ->
    [0] 改动至多三个事实，仍未找到计划
   *[other] 能得到计划的最小改动
}

## HTN: the tour of a domain

tour-start = 这个领域有 { $facts } 个状态变量、{ $tasks } 个复合任务、{ $methods } 个方法和 { $actions } 个原子任务。选中一个，或逐个查看。
tour-task = **{ $task }**是复合任务：给要做的事起的名字。它的方法有{ $methods }。{ $uses ->
    [1] {""}
   *[other] 它只写一次，用了 { $uses } 次。
}
tour-method = **{ $method }**是方法：完成“{ $task }”的一种做法，即{ $count ->
    [0] 什么也不做
   *[other] { $subtasks }
}。{ $condition }
tour-always = 它没有条件。
tour-prefers = 它先尝试 { $score } 最{ $least ->
    [yes] 低
   *[no] 高
}的对象。
tour-unmet = 现在不适用：它{ $needs }。
tour-when = 它的适用条件是{ $clauses }{ $holds ->
    [yes] ，现在正好满足。
   *[no] 。
}
tour-action = **{ $action }**是原子任务。前置条件：{ $needs }。效果：{ $sets }。代价：{ $cost }。
tour-nothing = 无

## MCTS: names

move-cell = 第 { $number } 格
move-column = 第 { $number } 列
move-count = { $count } 步
visit-count = 访问 { $visits } 次
the-root = 根节点
root-label = 现在
player-mark = { $number ->
    [1] X
   *[2] O
}
player-disc = { $number ->
    [1] 红方
   *[2] 黄方
}
player-fighter = { $number ->
    [1] 骑士
   *[2] 强盗
}
player-alone = 你
player-number = 玩家 { $number }
standing-to-move = { $alone ->
    [yes] 轮到你
   *[no] 轮到{ $player }
}
standing-chance = 该掷骰子了
standing-won = { $player }获胜
standing-drawn = { $alone ->
    [yes] 已结束
   *[no] 平局
}
proof-loss = 必败
proof-draw = 平局
proof-win = 必胜
exact-loss = 0 负
exact-draw = ½ 平
exact-win = 1 胜
phase-select = 1 选择
phase-expand = 2 扩展
phase-simulate = 3 模拟
phase-back-up = 4 回传

## MCTS: captions

mcts-start = { $inherited ->
    [0] 树只有根节点：**{ $standing }**，有 { $moves } 个合法动作，还没有统计数据。
   *[other] 根节点（**{ $standing }**）带着上次搜索留下的 { $inherited } 次访问开始。
}
mcts-stay = 选择停在**根节点**：它还有 { $untried } 个动作没试过。
mcts-exploit = 为{ $owner }选择**{ $name }**，得分 { $score }：它的均值是 { $mean }，没有哪个动作更高。
mcts-explore = 为{ $owner }选择**{ $name }**，得分 { $score }：{ $leader }的均值更高，但{ $name }只访问过 { $visits } 次。
mcts-by-prior = 为{ $owner }选择**{ $name }**，得分 { $score }：均值 { $mean }，加上随先验增大的探索加成。
mcts-rotate = 轮到**{ $name }**：每个动作先各采样 { $visits } 次，之后才有所偏重。
mcts-sample = 掷骰子得到**{ $name }**，树中已有这个结果。
mcts-expand = 扩展把**{ $name }**加入树中，{ $untried ->
    [0] 这是此处最后一个未试动作。
   *[other] 此处还剩 { $untried } 个未试动作。
}
mcts-expand-outcome = 掷骰子得到**{ $name }**，这是新结果，加入树中。
mcts-rollout = 模拟从新节点出发，{ $moves ->
    [0] 掷骰子
   *[other] 快速走 { $moves } 步
}直到终局：**{ $standing }**，{ $owner }的奖励为 { $reward }。
mcts-try = 模拟试了一次{ $name }，得到 **{ $reward }**。
mcts-over = { $name }之后已无可模拟：**{ $standing }**，{ $owner }的奖励为 { $reward }。
mcts-cut = 模拟对局在 { $moves } 步后截断，估值函数估计{ $owner }能得 **{ $reward }**。
mcts-proven = 无需模拟{ $name }：已证明它对{ $owner }的价值是 **{ $reward }**。
mcts-back-up = 回传给 { $nodes } 个节点各加一次访问。**{ $name }**的节点为{ $owner }记分，所以加 { $reward }，均值变为 { $mean }。
mcts-standing = { $name } { $mean }（{ visit-count }）
mcts-standings = 采样 **{ $iterations }** 次后的均值：{ $leaders }。
mcts-answer = 迭代 { $iterations } 次后，它选了{ $rule ->
    [yes] 访问最多的
   *[no] 均值最高的
}**{ $name }**：访问 { $visits } 次，均值 { $mean }。
mcts-rules-differ = { $answer }{ $rule ->
    [yes] 均值最高的是
   *[no] 访问最多的是
}{ $other }。
mcts-tie = { $answer }访问次数并列，由均值决定。
mcts-memory = { $answer }树已达到 { $megabytes } MB 的上限。
mcts-only-move = 唯一的合法动作是**{ $name }**，所以不搜索，直接走。
mcts-no-move = 没有动作可选：**{ $standing }**。
mcts-solved = 迭代 { $iterations } 次后，求解器证明了**{ $name }**的结果是{ $proof }。
mcts-node = { $name }：访问 { $visits } 次，{ $owner }的均值为 { $mean }
mcts-algorithm =
    重复，直到预算用完：
      沿得分最高的分支向下
      加入一个未试动作
      随机走下去
      沿原路给每个节点记分
    按最终规则返回动作
tree-legend = 每个动作先标访问次数，再标均值
board-real = 真实的对局
board-imagined = 它想象的对局
game-count = { $games } 局
tally-won-of = { $games } 局胜 { $won }
tally-won = 胜 { $won }
tally-of = 共 { $games }
tally-drew = 平 { $drawn }
key-won = 胜
key-drew = 平
key-lost = 负
key-whose = （对走这一步的一方而言）
key-whose-short = （对走棋方）
games-record = { $drawn ->
    [0] { $games } 局里胜了 { $won } 局
   *[other] { $games } 局里胜 { $won } 局、平 { $drawn } 局
}
games-node = { $name }：{ $owner }在 { $record }
games-start = **{ $standing }**，有 { move-count }可选。还没有想象过任何对局。
games-exploit = 选择阶段替{ $owner }走**{ $name }**。这里没有哪一步成绩更好：它在 { $record }。
games-explore = 选择阶段替{ $owner }再给**{ $name }**一次机会。它的成绩不如{ $leader }，但只试过 { game-count }。
games-rollout = { $moves ->
    [0] 这局想象的对局已经没有可选的走法
   *[other] 模拟阶段用 { $moves } 步快棋下完这局想象的对局
}：**{ $standing }**。
games-won = 这一局**{ $winner }获胜**。所以往回传时，{ $winner }的每一步记一胜，{ $loser }的每一步记一负。
games-drawn = 这一局是**平局**。所以往回传时，每一步都记一平，相当于半场胜利。
games-answer = 想象了 { game-count }之后，它走**{ $name }**。这一步试得最多，在 { $record }。
games-standings = { game-count }之后，**{ $name }**试得最多，在 { $record }。
whole-legend = { $nodes } 个节点。宽度表示访问次数；颜色越深，均值越高。
folded-moves = ⋯ 另 { $count } 个
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 显示整棵树
pan-left = 左移
pan-right = 右移
zoom-to-node = 放大到此处
fold-node = 折叠
node-move = 到达此处的动作
node-mean = 均值 { $mean }
node-total = { $owner }的总奖励
node-children = 子节点
node-untried = 未试动作
holds-root = 根状态快照
holds-rollout = 模拟对局
holds-reward = 奖励
holds-random = 随机数状态
holds-budget = 剩余预算
record =
    游戏：{ $game }
    已走的动作：{ $moves }
    种子：{ $seed }，迭代次数：{ $spent }
    c：{ $exploration }，最终规则：{ $rule ->
        [yes] 访问最多
       *[no] 均值最高
    }
    模拟对局：{ $heuristic ->
        [yes] 启发式
       *[no] 随机
    }，最多 { $limit } 步{ $solver ->
        [yes] ，使用求解器
       *[no] {""}
    }
    结果：{ $result }
record-result = { $name }，{ visit-count }，均值 { $mean }
record-replay = 按此记录重放
record-empty = 完成一轮之后才能重放。
record-replayed = **已重放：**这次搜索是按记录运行的。

## MCTS: playing against it

play-move = 走{ $name }
take-back = 悔棋
new-game = 新对局
play-waiting = { $over ->
    [yes] 对局结束：**{ $standing }**。
   *[no] **该你了**（{ $standing }）。请在棋盘上选择。
}
play-reply = { $moved ->
    [yes] 你：{ $yours }。它回应
   *[no] 它开局走
}**{ $reply }**（{ $iterations } 次访问中占 { $visits } 次）。{ $over ->
    [yes] 对局结束：**{ $standing }**。
   *[no] 该你了，也可以倒回去看看原因。
}
opponent-piles = 它想象过的对局，按第一步分堆
opponent-thinking = { $games ->
    [0] 对手开始思考……
   *[other] 它已经想象了 **{ game-count }**，目前看好{ $name }……
}
opponent-moved = { $games ->
    [0] {""}
   *[other] 它想象了 **{ game-count }**，选了{ $name }。
}轮到你了：点一列，落下一枚{ $side ->
    [1] 红
   *[2] 黄
}子。
opponent-won = **对手赢了**，连成了四子。可以悔一步棋，或者重新开始。
opponent-drew = 棋盘下满了，是**平局**。
opponent-lost = **你赢了**！它没想象到这一手。再试试更强的对手？
position-fight = 第 { $number } 场，共 { $last } 场
fights-heading = 它想象的战斗（按第一步分组）
fights-record = { $games } 场赢 { $won } 场
fights-start = 轮到骑士行动，对手**还没有想象过任何战斗**。
fights-one = 想象中的第 { $number } 场战斗以**{ $name }**开始，骑士{ $won ->
    [yes] **赢了**。
   *[no] **输了**。
}
fights-so-far = 想象了 { $games } 场战斗后，**{ $name }**看起来最好：{ $record }。
fights-answer = 想象了 { $games } 场战斗后，对手选择**{ $name }**，因为它{ $most ->
    [yes] 被尝试得最多
   *[no] 战绩最好
}：{ $record }。
fights-move = **{ $name }**：{ $record }。
board-column = 第 { $number } 列，从下往上：{ $discs }
board-row = 第 { $number } 行：{ $marks }
board-empty = 空

## MCTS: sweeps, the calculator and the census

sweep-start = 用 { $trials } 个种子搜索同一局面。
sweep-tally = 迭代 { $budget } 次时，{ $compared ->
    [yes] “{ $own }”的
   *[no] {""}
}**{ $trials } 个种子中有 { $right } 个**找到最佳动作（{ $best }）{ $compared ->
    [yes] ，而“{ $other }”有 { $baseline } 个。
   *[no] 。
}
sweep-axis = 各迭代次数下找到最佳动作的种子数
open-seed = 使用种子 { $seed }
line-fault-none = 正确
line-fault-one-perspective = 有故障
line-fault-biased-evaluation = 有故障
line-fault-no-dice = 有故障
line-fault-even-odds = 有故障
line-fault-mixed-scales = 有故障
line-fault-huge-scale = 有故障
line-fault-missing-rule = 有故障
line-rollout-limit-1000 = 胜负
line-rollout-limit-2 = 估值
line-chance-nodes-true = 机会节点
line-chance-nodes-false = 无
ucb-formula = 均值 + c × √(ln(父节点访问次数) / 访问次数)
never-visited = 从未访问
calculator = { $visits ->
    [0] 下一个选**{ $name }**：它从未被访问，所以得分为无穷大。
   *[other] 下一个选得分最高的**{ $name }**：均值 { $mean } + 加成 { $bonus } = { $score }。
}
census = { $depth ->
    [0] 只有一个局面，还没有往后看。
   *[other] 往后看 { $depth } 步，有 **{ $count }** 种未来。
}

## Quizzes and progress

quiz = 小测验
quiz-count = 第 { $number } 题，共 { $total } 题
quiz-right = 答对了。
quiz-wrong = 不太对。
quiz-answer = 为什么 ✓ 是对的：
quiz-check = 检查
order-hint = 按顺序点选这些任务。{ $spare ->
    [yes] 其中有些用不上。
   *[no] {""}
}再点一次可以撤回。
order-then = { $first } → { $last }
order-yours = 你的顺序：{ $actions }
order-key = 正确的顺序是：{ $actions }。
number-hint = { $exact ->
    [yes] 请输入准确的数字。
   *[no] 请输入一个数字，误差不超过 { $within } 即可。
}
number-unread = 这不是数字。请只输入数字，例如 12 或 0.5。
number-key = 答案是 { $value }。
quiz-see-run = 查看运行过程
quiz-next = 下一题
quiz-previous = 上一题
quiz-finish = 查看得分
quiz-score = 共 { $total } 题，你答对了 { $right } 题。
quiz-review = 回顾答案
quiz-retry = 重做答错的 { $missed } 题
quiz-reset = 重新开始
download-answers = 下载我的答案
undo = 撤销
undo-start-again = 撤销“重新开始”
cannot-save = 此浏览器无法保存你的进度，离开页面后进度就会丢失。
flaw-no-questions = 测验“{ $question }”没有题目。
flaw-repeated-id = 题目“{ $question }”中有一个 id 用了两次。
flaw-few-options = 题目“{ $question }”至少需要两个选项。
flaw-not-one-right = 题目“{ $question }”必须恰好有一个选项带 "right": true。
flaw-spec = 无法读取题目“{ $question }”的 figure 或 run。

## Errors

error-missing = 无法加载文件 { $file }。
error-no-scenario = 这张图需要 scenario 属性，或者自带一个领域。
error-scenario-name = “{ $name }”不是场景名：场景名只能包含英文字母、数字和连字符。
error-json = 无法读取 { $file }：{ $reason }。
error-no-domain = 这个场景需要一个领域。
error-own-problem = 问题
error-own-domain = 领域
error-at = { $file }，第 { $line } 行，第 { $column } 列：{ $message }
error-snippet = 无法读取“{ $text }”：{ $message }
error-setting = 这里没有“{ $key }”这项设置。可用的有：{ $known }。
error-not-among = { $key } 不能是“{ $value }”。可以是：{ $known }。
error-range = { $key } 必须是 { $least } 到 { $most } 之间的{ $whole ->
    [yes] 整数
   *[no] 数
}，不能是“{ $value }”。
error-number = { $key } 必须是 3 或 1.5 这样的数，不能是“{ $value }”。
error-move-text = “{ $text }”不是动作。动作用从 1 开始的数字表示。
error-move-illegal = 第 { $index } 步走不了：{ $number } 在那里不合法。
error-move-late = 第 { $index } 步出现在对局结束之后。
error-arms = “{ $value }”不是胜率列表（最多九项），应形如 Attack:0.6, Defend:0.4。
error-state = “{ $value }”不是初始值，应形如 ammo = 0。
error-game = 游戏出错：{ $reason }
error-step = step 必须是整数或“end”，不能是“{ $value }”。
error-input = “{ $value }”不是输入，应形如 3:ammo = 0。
error-version = 这是第 { $version } 版格式，当前版本的 Planscope 无法识别。
error-link = 这个链接已损坏或不完整。
link-unusable = 链接无法使用，这里显示的是本课原有的图。{ $reason }
error-link-long = 一个链接最多携带 1 MB 文本。

## Mistakes in a domain

mistake-too-long = 文本超过了 { $megabytes } MB 的上限
mistake-too-deep = 这里的嵌套超过了 { $limit } 层的上限
mistake-orderings = 到这里，子任务之间的顺序约束超过了 { $limit } 条的上限
mistake-encoding = 这不是 UTF-8 文本；请用 UTF-8 编码保存文件
mistake-character = 字符“{ $character }”（{ $code }）在这里没有意义
mistake-misspelt = 请把“{ $found }”写成“{ $instead }”
mistake-decimal-comma = 小数请用小数点，如 1.5
mistake-number = 这不是一个数
mistake-number-precise = 一个数最多有六位小数
mistake-number-large = 这个数太大了
mistake-unexpected = 这里应为{ $expected }，实际却是“{ $found }”
mistake-ended = 这里应为{ $expected }，但文本已经结束
mistake-unclosed = 这个“{ $symbol }”没有闭合
mistake-chained = 比较不能连写；请用“and”连接
mistake-unknown = 没有名为“{ $name }”的{ $kind ->
    [type] 类型
    [task] 复合任务或原子任务
    [object] 对象或常量
    [predicate] 谓词或函数
    [variable] 参数
    [label] 子任务
   *[value] 变量或对象
}
mistake-suggestion = { $mistake }；你是想写“{ $name }”吗？
mistake-duplicate = “{ $name }”声明了两次
mistake-type = 这里应为 { $expected } 类型的值，实际却是 { $found } 类型
mistake-circular-types = 这些类型构成了循环：从这个类型沿父类型向上，又会回到它自己
mistake-arity = “{ $name }”需要 { $expected } 个参数，而不是 { $found } 个
mistake-undeclared = 请先声明“{ $name }”，写明参数类型和默认值
mistake-not-constant = 初始值必须是常量
mistake-not-assignable = “{ $name }”没有在“state”中声明，不能赋值
mistake-not-enumerable = 无法列举“{ $name }”的取值；请使用已声明的类型
mistake-negative-cost = 代价不能是负数
mistake-missing-plan = 请指明要规划哪个任务，例如写一行“plan MyTask”
hddl-unsupported = “{ $name }”不属于 Planscope 能读取的 HDDL，或不该出现在这里
hddl-other-format = 这看起来是 { $name }，Planscope 不读取这种格式。它读取 HDDL 和自己的 .htn 语言
hddl-plain-pddl = 这看起来是普通的 PDDL，只有动作而没有任务。Planscope 读取的是 HDDL：它在领域中加入“:task”和“:method”，在问题中加入“:htn”
hddl-temporal = “{ $name }”属于带持续动作的时态 PDDL，Planscope 不读取它。Planscope 读取动作不占时间的 HDDL
hddl-unopened = 这个“)”没有对应的左括号
hddl-closed-early = 定义在这里就结束了，还没到它的“{ $name }”：多了一个“)”，或少了“(define”
hddl-not-hddl = 这不是 HDDL，HDDL 以“(define”开头。只有 HDDL 才分成两个文件
hddl-missing-domain = 这是 HDDL 问题；请同时提供它的领域
hddl-missing-problem = 这是 HDDL 领域；请同时提供一个问题
hddl-second = { $domain ->
    [yes] 这是第二个领域；请提供一个领域和一个问题
   *[no] 这是第二个问题；请提供一个领域和一个问题
}
hddl-other-domain = 这个问题属于领域“{ $wanted }”，但提供的领域是“{ $given }”
hddl-missing-field = 这里缺少“{ $name }”
hddl-only-actions = 这里不支持“{ $name }”：请把它写在原子任务中
hddl-method-of-action = “{ $name }”是原子任务，不能有方法
hddl-circular = 这些顺序约束构成了循环
hddl-not-of-type = “{ $name }”不是 { $kind } 类型
hddl-instances = 这里的对象组合超过了 { $limit } 种的上限
hddl-inside-when = “when”中不支持“{ $name }”
hddl-function = 函数“{ $name }”只能用作原子任务的代价
hddl-increase = “increase”只能用于 (total-cost)，且不能在“when”和“forall”中
hddl-metric = “:metric”只支持 minimize (total-cost)
hddl-incomplete-line = 这一行还没写出任务或方法的名称就结束了
expected-definition = “(domain”或“(problem”
expected-section = 一个段落，如“(:action”或“(:init”
expected-keyword = 一个关键字，如“:parameters”
expected-variable = 一个以“?”开头的变量
expected-ordering = 一条顺序约束，如 (< first second)
expected-id = 一个整数 id
expected-declaration = “state”“ask”“type”“enum”“task”“action”“plan”“goal”或“test”
expected-method = “method”或“{"}"}”
expected-action-part = “needs”“sets”或“{"}"}”
expected-name = 一个名称
expected-value = 一个值
expected-assignment = “=”“+=”或“-=”
expected-symbol = “{ $symbol }”
expected-more-or = “,”或“{ $symbol }”

## Episodes

position-tick = 第 { $tick } / { $last } 帧
clear-inputs = 重置
setting-notice = 何时检查
setting-respond = 应对
setting-period = 检查间隔帧数
setting-ticks = 帧数
setting-leak = 泄漏模拟状态
setting-think = 显示每个规划步骤
option-notice-before-action = 原子任务前
option-notice-sensors = 传感器
option-notice-periodic = 定期
option-respond-replan = 重新规划
option-respond-hand-up = 上交
option-respond-compensate = 补偿
panel-course = 当前计划
panel-thinking = 待分解任务栈
panel-loop = 每一帧
panel-policies = 各策略到目前为止
execution-cursor = 执行游标 ▸
column-believed = 真实状态
column-game = 游戏本身
column-notice = 察觉
column-wasted = 浪费
column-replans = 重新规划
column-steps = 步数
speech-noticed = ✕ 计划失效
speech-planning = 规划中…
speech-idle = 空闲
episode-unplanned = 还没有计划
scene-detail = { $label }：{ $detail }
scene-imagined = 仅在想象中：{ $label }
errand-disturbed = 现在**{ $changes }**。
errand-noticed = 计划泡汤了！**{ $task }**做不了，因为{ $needs }。
errand-kept = { $who }检查了一下计划。它仍然行得通，所以**照旧进行**。
errand-planned = { $who }先想好再动身。计划是：**{ $plan }**。
errand-replanned = { $who }重新想了想。新计划是：**{ $plan }**。
errand-better = { $who }想到了更好的办法：**{ $plan }**。
errand-doing = { $who }照计划行事。第 { $number } 步（共 { $count } 步）：**{ $task }**。
errand-doing-instead = 既然{ $changes }，就换了新计划。先**{ $task }**。
errand-stuck = **{ $who }没办法了**，因为{ $reasons }。改变其中一样，就会有新的计划。
episode-start = 世界处于初始状态，智能体**还没有计划**。
episode-disturbed = { $count ->
    [0] 世界本来就是这样，所以没有变化。
   *[other] **世界变了**：{ $changes }。计划对此一无所知。
}
    .plain = { $count ->
        [0] 世界本来就是这样，所以没有变化。
       *[other] **世界变了**：现在{ $changes }。计划对此一无所知。
    }
episode-check = { $notice ->
    [sensors] 传感器触发，于是检查计划
    [periodic] 到了定期检查的时候
   *[before-action] 下一个原子任务开始前先做检查
}
episode-kept = { episode-check }：计划仍然可行，也没有更优先的事，所以**继续执行**。
episode-noticed = { episode-check }：**{ $task }**{ $needs }{ $leaked ->
    [yes] ，至少智能体这么以为。
   *[no] 。计划失效了。
}
    .plain = { episode-check }：**{ $task }**做不了，因为{ $needs }{ $leaked ->
        [yes] ，至少智能体是这么认为的。
       *[no] 。计划已失效。
    }
planned-afresh = 没有正在执行的计划，智能体开始规划
planned-again = 智能体从头重新规划
planned-hand-up = 失败上交给“{ $task }”，对它重新规划
planned-compensation = 规划事先声明的补偿任务“{ $task }”
planned-takeover = 优先级更高的方法现在适用，由它接管
episode-planned = { $why }：{ $count ->
    [0] **计划为空**。
   *[other] **{ $plan }**。{ $leak ->
        [yes] 其效果泄漏到了智能体自己的状态中。
       *[no] {""}
    }
}
episode-no-plan = { $why }，结果**没有计划**。
episode-limit = { $why }，但一无所获：{ $limit }。
episode-wasted = { $wasted ->
    [yes] 这一帧浪费了：这个计划已不可能成功。
   *[no] {""}
}
episode-working = 正在执行**{ $task }**：第 { $done } 帧，共 { $of } 帧。{ episode-wasted }
episode-finished = **{ $task }**完成{ $count ->
    [0] 。
   *[other] ，真实世界随之改变：{ $changes }。
}{ episode-wasted }
    .plain = **{ $task }**完成{ $count ->
        [0] 。
       *[other] 。在真实世界里，{ $changes }。
    }{ episode-wasted }
episode-failed = **{ $task }在结束时失败**：它{ $needs }。
    .plain = **{ $task }在最后一刻失败**，因为{ $needs }。
episode-mishap = 前置条件虽然满足，**{ $task }还是失败了**。留下的后果：{ $changes }。
    .plain = 条件虽然满足，**{ $task }还是失败了**。现在{ $changes }。
episode-idle = 智能体**闲着不动**：{ $leaked ->
    [yes] 它以为事情已经做完了。
   *[no] { $planned ->
        [yes] 它的计划为空。
       *[no] 它没有计划。
    }
}
tick-loop =
    接收世界中的变化
    如果到了该检查的时候，就检查计划
      如果已失效：应对
      如果有更好的计划：切换
    如果没有计划：做一个
    把当前原子任务执行一帧
      如果失败：应对
    应对：重新规划、上交或补偿

## The playground’s figures

menu-playground = 在演练场中打开
stale = 文本有错误。这里显示的是上一次正常的运行。
mend-first = 这份草稿有错误。改正之后才能运行、分享和导出。
notes = 错误和警告
debug-over = 单步跳过
debug-out = 单步跳出
debug-continue = 继续
setting-view-failures = 失败时暂停
setting-states = 要试的状态数
change-now = 立即修改一个值
panel-unused = 从未用到的方法
panel-tried = 试过的值
gaps = { $all ->
    [yes] 在所试取值的**全部 { $tried } 种**组合中
   *[no] 在**抽样的 { $tried } 个**初始状态中
}，有 **{ $gaps }** 个没有计划{ $unknown ->
    [0] {""}
   *[other] ，{ $unknown } 个达到了上限
}。{ $unused ->
    [0] 每个方法都在某个计划中用到了。
   *[other] 有 { $unused } 个方法从未用到。
}

## Rivals and hybrids

rival = **{ $doing }**。累计工作量：{ $work }。{ $reached ->
    [yes] 敌人在第 **{ $tick }** 帧倒下。
   *[no] {""}
}
panel-statuses = 这一帧走过的分支
tree-condition = 如果{ $condition }
tree-otherwise = 否则
panel-open-list = 开放列表与计划
panel-decomposition = 分解
goap-open = 目标：{ $goal }
goap-no-route = 无法达成**{ $goal }**：“{ $unmet }”始终不满足。
    .plain = 没有通往**{ $goal }**的路线：没有办法做到{ $unmet }。
setting-hybrid = 方法
option-hybrid-one-branch = 在一个分支
option-hybrid-every-turn = 在每个回合
setting-cost-weight = 代价在奖励中的权重
hybrid-asks = 规划器来到**{ $task }**。它不直接采用第一个适用的方法，而是问树搜索哪个最好。
hybrid-returns = 回到规划器：搜索选了**{ $method }**，它于是成为“{ $task }”的第一个方法。
knight-htn = HTN
knight-mcts = MCTS
knight-one-branch = 一个分支
knight-every-turn = 每个回合
panel-wins = 胜率（%）及 95% 置信区间
matches = 共 **{ $trials }** 场战斗，每步迭代 { $budget } 次，骑士的胜率：{ $shares }。
matches-axis = 胜率与每步迭代次数
mcts-dropped = 上次搜索预测的不是这个局面，所以**丢弃它的树**，这次从零开始。
page-copy = 复制

## Predicting, and the reader’s record

predict = 预测每次选择
predict-method = “{ $task }”会用哪个方法？
predict-waiting = 继续前进到下一次选择。
predict-none = 都不用
predict-move = 选择阶段会为{ $owner }选哪个动作？
predict-hidden = 你选好之后才显示得分。父节点访问了 { $visits } 次，c 为 { $exploration }。
predict-verdict = { $verdict ->
    [right] **答对了。**
    [tie] **答对了：**得分相同。
   *[wrong] **不太对。**
}{ $caption }
practice-again = 换一组题
missed-not-begun = 测验尚未开始
missed-tally = { $total } 题中答对 { $right } 题{ $left ->
    [0] {""}
   *[other] ，还有 { $left } 题未答
}
progress-confirm = 要清除勾选、测验答案和已完成的挑战吗？你在挑战和演练场里写的文本会保留。

## The scenarios' names and labels

names =
    HTN: the designer’s methods = HTN：设计师写的方法
    The short version beside our planner = 简短版与我们的规划器对比
    mortar = 迫击炮
    Our planner = 我们的规划器
    Dirty the rifle = 弄脏步枪
    Fights = 对战场数
    2 against 6 = 2 对 6
    4 against 4 = 4 对 4
    A behaviour tree, GOAP and HTN in one arena = 行为树、GOAP 与 HTN 同场较量
    A cook who makes dinner again and again, in a village that the reader keeps changing. = 厨师一遍遍地做晚餐，而读者不断改变村子。
    A designer's rules for the knight's next moves. The planner takes every attack for a hit. = 设计师为骑士写的出招规则。规划器假定每次攻击都命中。
    A designer's tactics for the knight. The state mirrors the skirmish; Attack, Defend and Heal are its moves. = 设计师为骑士写的战术。状态对应遭遇战；攻击、防御和治疗是它的动作。
    A guard decides what to do = 守卫决定做什么
    A neighbour brings a side = 邻居送来配菜
    A plan with a search inside it = 内含搜索的计划
    A rollout cut short = 提前截断的模拟对局
    A simulator that lacks a rule = 漏了一条规则的模拟器
    A soldier chooses an attack = 士兵选择攻击方式
    A soldier for a small game. Attack is written once, and used by three tactics. = 小游戏里的士兵。攻击只写一次，三种战术共用。
    A soldier in a world that changes = 变化世界中的士兵
    A soldier’s domain = 士兵的领域
    A tree of 100,000 iterations = 迭代 100000 次的树
    Ability = 能力
    Added late. No method uses it, so only a planner that ignores methods can. = 后来加的。没有方法用到它，只有不看方法的规划器才会用。
    Aim = 瞄准
    An empty plan = 空计划
    Approach = 接近
    As written: fight, flee, wait = 原顺序：迎战、撤退、等待
    Attack = 攻击
    Attack’s mean = 攻击的均值
    Attack’s visits = 攻击的访问次数
    Bandage = 包扎
    BeBrute = 当蛮兵
    BeGuard = 当守卫
    BeHome = 回到家
    BeLoaded = 备好弹药
    BeSniper = 当狙击手
    BeSoldier = 当士兵
    Behaviour tree = 行为树
    Blast cover = 炸毁掩体
    Boil = 煮
    Both routes end in the same state, so the vault fails twice in the same way. = 两条路线通向同一个状态，所以金库以同样的方式失败两次。
    Brace = 贴紧掩体
    Break the stove = 弄坏炉子
    Bug = 缺陷
    Buy = 购买
    BuyFood = 买食物
    BuySide = 买配菜
    Change the world = 改变世界
    Charge = 冲锋
    Chase = 追赶
    Choosing and checking a task list = 选择并检查任务列表
    ClearJam = 排除卡壳
    Climb = 攀爬
    Close the shop = 让商店关门
    Connect Four = 四子棋
    Connect Four: every future = 四子棋：所有的未来
    Cook = 烹饪
    CookIt = 做熟
    Crouch = 蹲下
    Decision quality against budget = 决策质量与预算
    Defend = 防御
    Defend’s mean = 防御的均值
    Defend’s visits = 防御的访问次数
    Detonate = 引爆
    Dial = 拨密码
    Dinner again, now with the walk to the shop. = 还是晚餐，这次要走去商店。
    Dinner is on the table = 晚餐上桌了
    Dinner: two recipes = 晚餐：两份菜谱
    Distract = 引开注意
    DrawKnife = 拔刀
    Drill = 钻孔
    Duel = 决斗
    Each action makes the next one possible. = 每个原子任务都为下一个创造条件。
    Easy = 简单
    Eat = 吃饭
    Eat the tin = 吃掉罐头
    Empty rifle = 清空步枪
    Empty the garden = 清空菜园
    Enemy = 敌人
    Engage = 交战
    Enter = 进入
    Errand = 跑腿
    Escape = 脱身
    Fierce = 凶猛
    Fight = 战斗
    FindFood = 找食材
    FireMortar = 发射迫击炮
    Flinch = 闪避
    GOAP = GOAP
    Garden = 菜园
    Gather = 采集
    GetFood = 获取食物
    GetIn = 潜入
    GetInside = 进到屋内
    GetSide = 获取配菜
    Getting food = 获取食物
    Go = 出行
    GoTo = 前往
    GoToForest = 去森林
    GoToNoise = 循声前往
    GoToShop = 去商店
    HTN = HTN
    HTN beside Monte Carlo sampling = HTN 与蒙特卡洛采样对照
    HTN, MCTS and the hybrids over many fights = HTN、MCTS 与混合方案的多场战绩
    HTN: get food = HTN：获取食物
    Heal = 治疗
    Health = 生命值
    Heal’s mean = 治疗的均值
    Heal’s visits = 治疗的访问次数
    Heist = 行窃
    Hide = 躲藏
    How often sampling finds the best move = 采样找到最佳动作的频率
    Jog = 慢跑
    Keeping the last turn’s tree = 保留上一回合的树
    Kill enemy = 击杀敌人
    Kitchen = 厨房
    Knight = 骑士
    Knight’s health = 骑士生命值
    Knight’s potions = 骑士的药水
    Let the goat in = 放山羊进来
    LookAround = 环顾四周
    Lure = 引诱
    MCTS: sampled futures = MCTS：对未来采样
    MakeDinner = 准备晚餐
    MakeMeal = 做饭
    Making dinner = 准备晚餐
    Mend the stove = 修好炉子
    Method order is preference = 方法顺序就是偏好
    Methods = 方法
    Minimax on tic-tac-toe = 井字棋上的极小极大搜索
    Minimax on Connect Four = 四子棋上的极小极大搜索
    Minimax against MCTS = 极小极大对阵 MCTS
    Minimax and MCTS in one position = 同一局面下的极小极大与 MCTS
    Mixed reward scales = 混用奖励尺度
    Most visits or best mean = 访问最多还是均值最高
    Move enemy = 移动敌人
    MoveTo = 移动到
    MoveToCover = 移到掩体
    Moves left = 剩余动作
    Neither job can be finished before the other has started. = 另一件事不开始，哪一件都做不完。
    New enemy = 新敌人
    No method applies = 没有适用的方法
    O must block = O 必须封堵
    One Attack, two kinds of enemy = 一个攻击任务，两种敌人
    One duel, planned and searched = 同一场决斗：规划与搜索
    One legal move = 只有一个合法动作
    One position under 20 seeds = 同一局面，20 个种子
    One position, and the choices behind its search = 一个局面及其搜索背后的选择
    One tactic, and two methods added after bug reports. A gap remains. = 一种战术，加上收到缺陷报告后补的两个方法。仍有一处缺口。
    Open the shop = 让商店开门
    OpenTin = 开罐头
    OpenVault = 打开金库
    Partial order = 偏序
    Patching a tactic, one gap at a time = 逐个修补战术的缺口
    Patrol = 巡逻
    PickCarrots = 拔胡萝卜
    Plant carrots = 种胡萝卜
    PlantCharge = 安放炸药
    Play against the search = 与搜索对弈
    Position = 局面
    Prepare = 备菜
    Proofs, an old tree and merged seeds = 证明、旧树与合并种子
    Put a side dish on the shelf = 在架子上放配菜
    Radio = 电台呼叫
    Raid = 劫金库
    Raider = 强盗
    Raider’s health = 强盗生命值
    Raider’s potions = 强盗的药水
    Random outcomes = 随机结果
    ReadyKnife = 备好刀
    ReadyRifle = 备好步枪
    Recover = 恢复
    Recursion and a depth limit = 递归与深度上限
    Regroup = 归队
    Reload = 装弹
    Remembering failures = 记住失败
    Resupply = 补给
    ReturnToPost = 返回岗位
    Rice is in the cupboard, but there is nothing to go with it. = 橱柜里有米，但没有配菜。
    Rice is on the shelf, and there are three ways to find something to go with it. = 架子上有米，找配菜有三种办法。
    Roast = 烤
    Rollback off = 关闭回滚
    Rollback on = 开启回滚
    RunAway = 逃跑
    Salute = 行礼
    Sampling: pick a move = 采样：挑一个动作
    Searching Connect Four = 搜索四子棋
    Searching the skirmish = 搜索遭遇战
    Searching tic-tac-toe = 搜索井字棋
    Serve = 上菜
    Sharp = 机敏
    Shoo the goat = 赶走山羊
    Shoot = 射击
    Shop = 商店
    Shop: closed = 商店：已关门
    Skirmish = 遭遇战
    Snapshot and rollback = 快照与回滚
    Spoil the cook’s dinner = 给厨师的晚餐捣捣乱
    Sprint = 冲刺
    Stab = 刺击
    Starting state = 初始状态
    Steal = 偷取
    Step = 迈步
    Take the side dish away = 拿走配菜
    TakeAim = 对准目标
    TakeClips = 拿弹匣
    TakeCover = 进入掩体
    TakeKey = 拿钥匙
    Tap the shop, the garden, the shelf or the stove to change it. = 点一点商店、菜园、架子或炉子，就能改变它。
    Taxi = 打车
    The cook = 厨师
    The cook thinks dinner through = 厨师把晚餐想一遍
    The first method changes the world twice before it finds that it cannot finish. = 第一个方法改了两次世界，才发现自己完不成。
    The first plan and the cheapest = 第一个计划与代价最低的计划
    The food is chopped = 菜切好了
    The food is cooked = 菜做熟了
    The gaps in your domain = 你的领域中的缺口
    The garden is bare = 菜园空了
    The goat is behind the fence = 山羊在篱笆后面
    The goat is eating the carrots = 山羊在吃胡萝卜
    The last search predicted = 上次搜索预测的是
    The planner never reads this one. It makes the next shot fail. = 规划器从不读取它。它会让下一枪失败。
    The raider is = 强盗的状态
    The same guard is in samples/Guard.cs and samples/guard.js. = C# 和 JavaScript 示例里是同一个守卫。
    The shop closes = 商店关门了
    The short version beside full backtracking = 简短版与完整回溯对照
    The smallest planner: one choice between two lists. = 最小的规划器：在两个列表里选一个。
    The soldier’s whole domain = 士兵的完整领域
    The stove is broken = 炉子坏了
    The stove works = 炉子能用
    There are carrots in the garden = 菜园里有胡萝卜
    There is a side dish on the shelf = 架子上有配菜
    There is a tin on the shelf = 架子上有罐头
    There is food in the basket = 篮子里有食材
    There is no rice = 没有米
    There is no side dish = 没有配菜
    There is no tin = 没有罐头
    There is rice on the shelf = 架子上有米
    Three moves with clear means = 均值分明的三个动作
    Three moves, round by round = 三个动作，逐轮来看
    Three moves, sampled = 对三个动作采样
    Tic-tac-toe = 井字棋
    Try to beat the rival = 试着战胜对手
    Two kinds of enemy share one Attack. = 两种敌人共用一个攻击任务。
    Two recipes beside a game tree = 两份菜谱与博弈树对照
    UCB calculator = UCB 计算器
    Unlock = 开锁
    UseDoor = 从门进
    UseRoof = 从屋顶进
    Visits and total reward = 访问次数与总奖励
    Walk = 步行
    Weapon = 武器种类
    What a node holds = 节点保存什么
    What the planner holds = 规划器保存什么
    What the search holds = 搜索保存什么
    What the soldier does first when a shot or its cover fails it. = 射击失败或掩体没了时，士兵先做这件事。
    Whose reward is it? = 奖励算谁的？
    With and without rollback = 有回滚与无回滚
    Wound = 打伤士兵
    X can win = X 能赢
    Your domain = 你的领域
    Your domain, tick by tick = 逐帧运行你的领域
    Your game = 你的游戏
    Your order = 你的顺序
    a weaker raider = 更弱的强盗
    aim = 瞄准点
    aimed = 已瞄准
    all three = 三个都有
    all_at_home = 家里都有
    all_clear = 已无敌情
    already = 已有弹药
    ammo = 弹药
    at = 位置
    at_post = 在岗
    attack = 攻击
    backtrack = 回溯
    be in cover = 身处掩体
    behind_it = 已在其后
    blast = 爆破
    brute = 蛮兵
    buy = 去买
    buy_food = 先买食物
    by_taxi = 坐出租车
    camp = 营地
    cash = 有现金
    charge = 冲上去
    charges = 炸药
    clips = 弹匣
    close_quarters = 贴身作战
    closer = 再靠近
    code = 用密码
    cook = 下厨
    cooked = 已做熟
    counter = 反击
    crates = 木箱
    cupboard = 翻橱柜
    depot = 仓库
    depot_stocked = 仓库有货
    dish_up = 盛盘
    distance = 距离
    do = 执行
    done = 已完成
    door = 走门
    door_mined = 门上有炸药
    draw = 抽出
    drill = 用电钻
    drink = 喝药
    drink_first = 先喝药
    duck = 低身
    enemy = 敌人
    enemy_alive = 敌人存活
    enemy_at = 敌人位置
    enemy_health = 敌人生命值
    enemy_visible = 敌人可见
    enemy’s health = 敌人的生命值
    exposed = 无掩护
    fallen enemy = 倒下的敌人
    false = 假
    fetch = 去取
    fight = 迎战
    finish = 最后一击
    fire = 开火
    first-method = 首个方法
    flee = 撤退
    foe_guarding = 强盗防御中
    foe_health = 强盗生命值
    forage = 野外觅食
    fouled = 枪已脏
    fresh = 满血
    from_cover = 依托掩体
    from_scratch = 从头做起
    gate = 大门
    go_back = 回岗
    go_shopping = 去购物
    goat_in_garden = 山羊在菜园
    guarding = 防御中
    half_done = 做了一半
    has_carrots = 有胡萝卜
    has_code = 有密码
    has_detonator = 有引爆器
    has_drill = 有电钻
    has_food = 有食物
    has_key = 有钥匙
    has_knife = 有刀
    has_money = 有钱
    has_route = 有路线
    has_side = 有配菜
    has_staple = 有主食
    has_tin = 有罐头
    has_tool = 有工具
    have_one = 已经有了
    health = 生命值
    heard_noise = 听到动静
    hit = 命中
    hold = 据守
    home = 家
    honourably = 先礼后兵
    if = 如果
    in_cover = 在掩体中
    in_hand = 已在手
    in_the_open = 就地作战
    inside = 在里面
    intact = 完好
    investigate = 查看
    jammed = 卡壳
    jammed rifle = 步枪卡壳
    jog = 慢跑追
    kill = 击杀
    knife_out = 刀已拔出
    knight guarding = 骑士防御中
    line_up = 调整枪口
    loaded = 已装弹
    lured = 已引开
    medkits = 急救包
    melee = 近战
    miss = 未命中
    nearly beaten = 快被打倒
    no drink = 不喝药
    noise = 制造声响
    on_foot = 走着去
    on_target = 已对准
    one = 一个
    open_ground = 空地
    patrol = 去巡逻
    pickpocket = 扒窃
    potions = 药水
    prepared = 已备菜
    press = 猛攻
    radio in = 电台汇报
    raid = 突袭
    raider guarding = 强盗防御中
    ranged = 远程
    regroup = 去归队
    reload = 换弹匣
    reload_first = 先装弹
    report = 汇报
    reported = 已汇报
    restock = 补弹药
    rifle = 步枪
    roof = 走屋顶
    round = 巡一圈
    rounds = 子弹
    rubble = 碎石
    run = 跑过去
    rush = 猛冲
    sees_intruder = 看见入侵者
    served = 已上菜
    sheltered = 有掩护
    shop = 商店
    shop: closed = 商店：关门
    shop: open = 商店：营业
    shop_first = 先去买
    shop_open = 商店营业
    sneak = 溜进去
    sniper = 狙击手
    soldier = 士兵
    spare clips = 备用弹匣
    spare_clips = 备用弹匣
    sprint = 冲刺追
    stamina = 体力
    stand = 站岗
    stay_put = 留在原地
    stove = 炉灶
    stove_works = 炉灶可用
    strike = 出击
    survive = 保命
    table = 餐桌
    take cover = 进入掩体
    taking aim = 正在瞄准
    there = 已到达
    this state = 当前状态
    to the crates = 到木箱
    to the wall = 到矮墙
    together = 配合
    tower = 塔楼
    true = 真
    two = 两个
    unarmed = 徒手
    unjam = 先排障
    use the knife = 用刀
    use_fire = 用篝火
    use_food = 用现有食物
    use_garden = 用菜园
    use_stove = 用炉子
    wait = 等待
    walk = 走过去
    wall = 矮墙
    weapon = 武器
    who = 谁
    wounded = 受伤
    The cook gets some food = 厨师去弄吃的
    The rival chooses a first move = 对手选择第一步
    A plan beside an estimate = 计划与估计的对比
    The cook: HTN = 厨师：HTN
    The rival: MCTS = 对手：MCTS
    The cook checks a list = 厨师检查一份清单
    Tap the shelf or the stove to change it. = 点一下架子或炉子就能改变它。
    The soldier thinks a fight through = 士兵把战斗想一遍
    Tap the soldier to empty its rifle, or the enemy to move it. = 点士兵可清空步枪，点敌人可移动他。
    The cook has to undo a thought = 厨师不得不撤回一个想法
    Tap the shelf, the coin or the stove to change it. = 点一下架子、硬币或炉子就能改变它。
    The short version = 简短版本
    There is a coin on the shelf = 架子上有一枚硬币
    There is no money = 没有钱
    There is a spade by the wall = 墙边有一把铁锹
    Take the money away = 把钱拿走
    Put a coin on the shelf = 在架子上放一枚硬币
    There are leftovers on the shelf = 架子上有剩菜
    There are no leftovers = 没有剩菜
    Eat the leftovers = 吃掉剩菜
    Put leftovers on the shelf = 把剩菜放上架子
    There is food on the shelf = 架子上有食物
    There is no food = 没有食物
    Take the food away = 把食物拿走
    Put food on the shelf = 把食物放上架子
    Bring the enemy close = 让敌人靠近
    Send the enemy away = 让敌人走远
    Load the rifle = 给步枪装弹
    The enemy is far away = 敌人在远处
    The enemy is close = 敌人在近处
    Shopping costs 4 in all, and the garden costs 7. = 买菜的总代价是 4，去菜园是 7。
    The hot dinner spends the money before it finds that the stove is broken. = 热菜晚餐先把钱花掉，才发现炉子坏了。
    There is money for one thing only, and rice has to be bought. = 钱只够买一样东西，而米必须买。
    The carrots can only be steamed while the rice is boiling. = 只有煮饭时才能蒸胡萝卜。
    Both ways to a side dish end in the same state, so cooking fails twice in the same way. = 两种弄到配菜的办法得到同一个状态，所以烹饪会以同样的方式失败两次。
    has_spade = 有铁锹
    GoToGarden = 去菜园
    Dig = 挖
    has_leftovers = 有剩菜
    leftovers = 吃剩菜
    hot_dinner = 热菜晚餐
    cold_dinner = 冷盘晚餐
    BuySoup = 买汤
    BuyCheese = 买奶酪
    Heat = 加热
    BuyRice = 买米
    one_pot = 一口锅
    MakeRice = 煮饭
    MakeCarrots = 做胡萝卜
    boiled = 水煮
    steamed = 清蒸
    StartPot = 烧开锅
    Steam = 蒸
    DrainPot = 沥干锅
    boiling = 锅开着
    has_wood = 有柴火
    A network learns tic-tac-toe = 网络学下井字棋
    A prior, and the search that checks it = 先验，以及检验它的搜索
    Find the Queen = 找王后
    The strongest rival = 最强的对手
    A villager’s decision = 一位村民的决策
    One villager. The game adds and removes the bushes, and says how far away each one is. = 一位村民。灌木由游戏添加和移除，每丛有多远也由游戏回答。
    The most urgent need comes first. = 最紧迫的需求排在最前面。
    Chat = 聊天
    Drink = 喝水
    Fish = 钓鱼
    Live = 过日子
    Nap = 打盹
    PassTime = 打发时间
    Pick = 采摘
    RunHome = 跑回家
    campfire = 篝火
    energy = 体力
    farm = 干农活
    field = 菜地
    food = 食物
    free_time = 空闲
    go_fishing = 去钓鱼
    hobby = 消遣
    hunger = 饥饿值
    likes_fishing = 喜欢钓鱼
    lonely = 孤单
    meadow = 草地
    meal = 吃顿饭
    oak = 橡树
    pond = 池塘
    rest = 休息
    ripe = 成熟
    thirsty = 口渴
    visit = 找朋友
    water = 找水喝
    well = 水井
    wolf_near = 附近有狼

### Beyond the course. A page downloads the rest of this file only with a program that says some of it.

## The site’s pages

step-of = 第 { $number } 步，共 { $total } 步 · 约 { $minutes } 分钟
think-heading = 你觉得呢？
think-watching = 看看图里会怎样……
think-skip = 直接看答案
think-right = 没错。
think-wrong = 不太对。答案是“{ $answer }”。
error-prose-no-figure = 没有哪个 <planscope-figure> 的 id 是“{ $id }”。请给图加上 id，并写在 for 属性里。
error-prose-answers = 这里至少需要两个答案，每个都是带 <summary> 的 <details>，并且恰好一个带有 data-right。
error-prose-stray-note = <planscope-note> 要直接放在它的 <planscope-figure> 里面。
error-prose-note-step = <planscope-note> 需要 step 属性：一个整数，或者“end”。
prose-notes = 注解
prose-no-note = 这一步没有注解。请继续前进，或者选一个编号。
prose-note-number = 转到注解 { $number }
page-start = 入门
page-htn = HTN
page-mcts = MCTS
page-choose = 选型
page-contents = 目录
page-steps = 步骤
page-deeper = 深入了解
page-quiz = 检验一下
page-remember = 记住一句话
page-sources = 参考资料（英文）
page-next = 接下来：
page-loading = 正在加载…
page-course = 课程
page-for-your-game = 用到你的游戏里
page-begin = 开始这 18 步
page-resume = 从上次的地方继续：
page-overview = 课程一览
page-take-it-home = 带回去用

## Warnings about a domain

warning-unreachable = { $action ->
    [yes] 原子任务
   *[no] 任务
}“{ $name }”不可达：要规划的任务都用不到它
warning-impossible = 方法“{ $name }”不可达：它的条件永远不会成立
warning-shadowed = 方法“{ $name }”只能通过回溯到达：“{ $earlier }”排在前面，在它适用时总是适用，而且不会失败
warning-unused = 状态变量“{ $name }”未使用：没有任何地方读取它
warning-no-method = 任务“{ $name }”没有任何方法，所以永远无法完成
warning-contradiction = “{ $name }”的效果互相矛盾：它们同时给 { $fact } 赋了两个值
warning-never-matches = 这个参数永远无法匹配：它的类型是 { $found }，而这里需要 { $expected }。是不是有两个参数写反了？
warning-task-effect = 任务的“{ $name }”只是提示，不会生效：只有动作才会改变状态
warning-idle-preference = “{ $name }”的得分没有用到该方法自己的任何变量，因此不起作用
warning-no-progress = 没有进展的递归：“{ $name }”可能在状态未变时回到“{ $task }”

## The playground’s own views

page-playground = 演练场
page-language = 语言参考
page-needs-script = 演练场需要 JavaScript。
page-village-needs-script = 村庄需要 JavaScript。
view-search = 搜索过程
view-run = 执行计划
view-gaps = 查找缺口
start-changed = 这里的初始状态已被改动：{ $changes }。
link-refused = 这次运行有一部分与它的领域不符，因此无法重现。点“搜索过程”可以只按文本来规划。
notes-none = 没有错误或警告。点击左侧边栏或按 F9 可设置断点。
test-list = 测试
test-summary = { $total ->
    [0] 还没有测试
   *[other] { $total } 个测试中通过了 { $passed } 个
}
test-only-first = 这里只运行前 { $count } 个。命令“planscope test”会运行全部 { $total } 个。
test-have-errors = 改正错误后才能运行测试
test-save = 把这次运行存为测试
test-differs = 预期：{ $expected }。实际：{ $actual }
test-no-plan = 没有计划
test-empty-plan = 空计划
test-too-long = 搜索在 { $steps } 步之后仍未结束。
test-usual-start = 默认的初始状态
test-exists = 已有相同初始状态的测试：“{ $name }”。
test-other-settings = 测试只能改变初始状态，而这次运行还依赖其他改动。请先撤销那些改动，再保存。
drafts = 你的草稿
examples = 示例
example-guard = 按优先级排列的五个方法
example-dinner = 在两个方法之间做最简单的选择
example-food = 第一个计划未必代价最低
example-attack = 失败交给上一级任务处理
example-breach = 半途失败的方法会被回滚
example-taxi = 只有回溯才能找到这个计划
example-heist = 两件必须交错进行的事
example-vault = 两条路线通向同一个死胡同
example-approach = 包含自身的任务
example-two-enemies = 带参数的任务，被使用两次
example-soldier = 带有类型和对象的完整角色
example-courier = 用 HDDL 写的送货问题
draft-choose = 草稿或示例
draft-shared = 来自分享
draft-new = 新建
draft-rename = 重命名
draft-name = 草稿的新名称
draft-untitled = 未命名
draft-blank =
    state {"{"} 饿了 = true {"}"}

    task 生活 {"{"}
      method 先吃 when 饿了 {"{"} 吃饭 {"}"}
      method 先歇 {"{"} 休息 {"}"}
    {"}"}

    action 吃饭 {"{"} sets 饿了 = false {"}"}
    action 休息

    plan 生活
draft-delete = 删除
draft-confirm = 删除草稿“{ $name }”吗？
draft-deleted-elsewhere = 这份草稿已在另一个标签页中删除。文本还在这里，再编辑一下就会重新保存。
draft-kept-both = 另一个标签页同时改了这份草稿。它的文本已另存为“{ $name }”。
draft-download = 下载
cannot-save-draft = 浏览器无法保存这份草稿：存储已满或被禁用。离开前请先下载。
open-too-many = 请打开一个文件，或一个 HDDL 领域和它的一个问题。
open-file = 打开…
export = 导出
export-csharp = 导出为 C#
export-domain = 领域文本
export-plan = 计划（.txt）
export-trace = 轨迹（.json）
export-nothing = 计划和轨迹要从“搜索过程”中导出。
export-unordered = 无序子任务无法导出为 C#：{ $in_method ->
    [yes] 方法“{ $method }”中含有无序子任务。
   *[no] “plan”一行中含有无序子任务。
}
export-hddl = 只有 .htn 领域能导出为 C#，HDDL 不能。
export-facts = 超过 { $limit } 个事实的状态无法导出为 C#。
trace-rerun = { $same ->
    [yes] 已重新运行这条轨迹，结果相同。
   *[no] 已重新运行这条轨迹，结果与文件中的不同。你看到的是新的运行。
}
busy-gaps = 状态 { $done } / { $wanted }
gaps-planned = ✓ { $count } 个有计划
gaps-unknown = { $count ->
    [0] {""}
   *[other] { $count } 个未知
}
gaps-gap = ✕ { $count } 个没有
gaps-start = 未改动的初始状态
gaps-heading = { $count ->
    [0] 没有发现缺口。
   *[other] 最简单的缺口。选中一个可查看其轨迹。
}

## Practice and challenges

practice-plan = 对于这个问题，规划器会返回什么？
practice-no-plan = 没有计划
practice-other-state = 改成 { $state } 才会是这个结果。
practice-selection = 某节点的访问次数为 { $visits }，c 为 { $c }。每个动作的得分是：{ ucb-formula }。选择阶段接下来会选哪个动作？
practice-move = { $name }，{ visit-count }，均值 { $mean }
practice-score = { $name }的得分是 { $score }：均值加上探索加成。
challenge-hint = 提示
challenge-check = 检查
challenge-show-solution = 回到我的解法
challenge-changed = 这次检查之后，你的答案改过了。
challenge-passed-before = 你之前有一个答案通过了检查。
challenge-solved = 解决了：这个答案已通过检查。
challenge-result = { $solved ->
    [yes] 解决了：通过了全部检查。
   *[no] { $total } 项检查中通过了 { $passed } 项。
}
challenge-fixed = 原子任务、类型、变量、目标和 `plan` 行保持原样
challenge-changed-action = { $removed ->
    [yes] 缺少原子任务 { $name }。
   *[no] 原子任务 { $name } 被改动了。
}
challenge-changed-type = { $removed ->
    [yes] 缺少类型 { $name }。
   *[no] 类型 { $name } 的对象被改动了。
}
challenge-changed-variable = { $removed ->
    [yes] 缺少变量 { $name }。
   *[no] 变量 { $name } 的类型被改动了。
}
challenge-changed-plan = plan 行被改动了。
challenge-changed-goal = 添加或改动了目标（goal）。
challenge-added-action = 计划用到了 { $name }，它不是题目给出的原子任务。
challenge-bad-claim = 无法用“{ $part }”检查这次运行。
challenge-wanted-plan = 计划应当是 { $plan }。
challenge-wanted-empty-plan = 计划应当为空。
challenge-wanted-any-plan = 应当能找到计划。
challenge-wanted-no-plan = 搜索应当以没有计划结束。
challenge-shortfall = { $subject }{ $sign ->
    [not-equal] 不应为
    [less] 应小于
    [at-most] 最多应为
    [greater] 应大于
    [at-least] 至少应为
   *[equal] 应为
} { $expected }，实际为 { $actual }。
challenge-subject-cost = 代价
challenge-subject-wasted = 浪费的帧数
challenge-subject-work = 规划步骤数
challenge-subject-right = 找到最佳动作的种子数
challenge-subject-chose = 选择动作 { $name } 的种子数
challenge-subject-state = 结束时 { $name } 的值
challenge-tally = 浪费了 { $wasted } 帧，用了 { $steps } 个规划步骤。
challenge-unseen = 另外 { $count } 个你没见过的世界
challenge-unseen-passed = 在这些世界里同样可行。
challenge-unseen-failed = 在这种情况下失败：{ $world }。{ $reason }
challenge-world-input = 第 { $tick } 帧之前发生 { $change }
challenge-world-moves = 已走的动作是 { $moves }
challenge-world-rollouts = 模拟对局走 { $count } 步就停止
step-number = 第 { $number } 步
reply-if = { $otherwise ->
    [yes] 否则，如果
   *[no] 如果
}你的回答是{ $answers }：
reply-answer = “{ $answer }”
reply-answer-to = 第 { $number } 题“{ $answer }”
missed-step = 回到这一步
progress-clear = 清除我的进度
page-practice = 练习
further-lesson = 进阶课 · 约 { $minutes } 分钟
page-further = 进阶课
page-challenges = 挑战
page-progress = 你的进度
page-glossary = 术语表
page-print = 单页全文

## Languages

page-own-name = 中文
page-languages = 语言
page-offer = 阅读中文版
page-model-made = 本译文由语言模型生成。

## Minimax

setting-prune = α-β 剪枝
setting-try-first = 先试的走法
setting-depth = 往后看几步
setting-work = 每步的工作量
setting-games = 局数
option-depth-0 = 看到底
minimax-start = 每个值都是{ $maximiser }的结果：胜为 1，平为 0.5，负为 0。**{ $maximiser }**希望它高，另一方希望它低。
minimax-try = { $player }试走**{ $name }**{ $over ->
    [yes] ，对局就此结束：{ $standing }。
   *[no] 。
}
minimax-result = 对局到此结束（{ $standing }），所以{ $mover }走**{ $name }**，对{ $maximiser }的价值是 { $value }。
minimax-guess = 搜索不能再往后看了，只好估计：{ $mover }走**{ $name }**，对{ $maximiser }的价值是 { $value }。
minimax-back-up = { $player }会挑值{ $highest ->
    [yes] 最大
   *[no] 最小
}的一步来回应，所以{ $mover }走**{ $name }**，对{ $maximiser }的价值是 { $value }。
minimax-cut-off = { $player }在这里已经能{ $highest ->
    [yes] 拿到 { $own }，而{ $other }在别处能把值压到 { $sure }（β）。
   *[no] 把值压到 { $own }，而{ $other }在别处能拿到 { $sure }（α）。
}所以{ $other }没有理由走到这里，{ $skipped ->
    [1] 最后一种走法
   *[other] 其余 { $skipped } 种走法
}就**跳过**了。
minimax-answer = 最佳走法是**{ $name }**，对{ $maximiser }的价值{ $limited ->
    [yes] 估计是
   *[no] 是
} { $value }。搜索访问了 **{ $positions }** 个局面。
minimax-row = 第 { $number } 步：{ $player }取{ $highest ->
    [yes] 最大值
   *[no] 最小值
}
minimax-picks = { $player }取
minimax-aim = { $highest ->
    [yes] 最大值
   *[no] 最小值
}
minimax-skipped = 已跳过
minimax-visited = 已访问局面：{ $visited } / { $all }
minimax-try-first = 先试{ $name }
minimax-stride = 下个走法
minimax-stride-name = 下个走法：继续搜索，直到第一步的下一种走法算出价值
minimax-busy = 搜索中：{ $positions } 个局面
minimax-algorithm =
    价值(局面, α, β)：
      如果对局已结束：返回结果
      如果到了深度上限：返回估计值
      对每种走法：
        v = 价值(走后的局面, α, β)
        把 α 提高到 v，或把 β 降低到 v
        如果 α ≥ β：跳过其余走法
      返回最好的 v

## Minimax against MCTS

race-minimax = 极小极大
race-mcts = MCTS
race-values = { $depth ->
    [0] 每一列的价值
   *[other] 往后看 { $depth } 步的价值
}
race-visits = 它想象的对局数
race-start = 两种搜索都还没开始（{ $standing }）。每前进一步，双方都可以多看一些局面。
race-standing = 各看 { $work } 个局面时，极小极大能往后看 { $depth } 步，选了**{ $minimax }**。MCTS 想象了 { game-count }，选了**{ $mcts }**。
race-verdict = 第 { $column } 列其实{ $result ->
    [win] 能赢
    [draw] 是平局
   *[loss] 会输
}
race-position = { $work } 个局面
contest-draw = 平局
contest-position = 第 { $number } / { $last } 局
contest-standing = { $games ->
    [0] 双方每走一步，都可以看 { $work } 个局面。每种开局下两遍，第二遍互换颜色。
   *[other] 每步看 { $work } 个局面，下了 { game-count }之后，**极小极大胜 { $minimax } 局，MCTS 胜 { $mcts } 局**，平 { $drawn } 局。
}

## Priors and self-play

setting-prior = 先验（%）
setting-chart = 图表
setting-favourite = 看好的格子
prior-heading = 先验
prior-visits = 搜索的访问次数
prior-favour = 让先验看好{ $name }
prior-chart = 各走法的访问次数随想象局数的变化
prior-start = 搜索还没开始（{ $standing }）。先验把 **{ $prior }** 给了**{ $name }**，剩下的平均分配。
prior-followed = { game-count }之后，搜索仍然听从先验：**{ $name }**已{ visit-count }。
prior-overruled = { game-count }之后，搜索更看好**{ $name }**，而不是先验看好的{ $hinted }。从第 { $since } 局起就一直如此。
training-train = 训练
training-percent = { $number }%
training-examining = 正在用每个局面测试未经训练的网络和普通 UCT……
training-busy = { $generation ->
    [0] 正在测试每个局面
   *[other] 正在训练第 { $generation } 代
}
training-position = 第 { $generation } 代
training-experience = { $games ->
    [0] 网络**还一局都没下过**。
   *[other] 网络已经和自己下了 **{ game-count }**。
}
training-standing = { $experience }配上搜索，它能在 **{ $searching }** 的局面里选出最佳走法。普通 UCT 是 { $plain }。
training-reply = 第 { $generation } 代走了**{ $name }**。该你了：颜色的深浅表示换作它会先试哪里。
training-over = { $result ->
    [win] **第 { $generation } 代赢了**。可以悔一步棋，或者试试更早的一代。
    [draw] 你和第 { $generation } 代下成了**平局**。只要双方都不犯错，每一局都会这样结束。
   *[loss] **你赢了第 { $generation } 代**！换成更晚的一代，你还能赢吗？
}
training-heading = 网络给出的先验
training-value = 轮到{ $player } · 价值 { $value }
training-value-heading = 价值：{ $value }
training-chart = 选出最佳走法的局面比例
training-axis = 自我对弈的代数
training-plain = 普通 UCT
training-alone = 只用网络
training-searching = 配上搜索

## Hidden information

setting-rival = 对手
setting-thoughts = 它的想法
option-rival-peeks = 偷看
option-rival-averages = 各世界取平均
option-rival-information-set = 只用一棵树
queen-coin = 拿硬币
queen-gamble = 赌一把
queen-card = 第 { $number } 张
queen-again = 再玩一局
queen-thinking = 对手正在思考
queen-score = { $yours ->
    [yes] 你：
   *[no] 对手：
}{ $coins } 枚
queen-row = 第 { $round } 回合：{ $outcome ->
    [coin] 拿了一枚硬币
    [found] 找到了王后
   *[missed] 没找到王后
}
# What goes between two sentences.
queen-between = {""}
queen-start = 比分是 { $yours } 比 { $own }，轮到对手。{ $guessing ->
    [yes] 它选择了赌一把，现在得**挑一张牌**。
   *[no] 它可以**拿硬币**，也可以**赌一把**。
}
queen-favours = 想象了 { game-count }之后，对手看好**{ $name }**，预计能得 **{ $share }**。
queen-your-turn-was = { $outcome ->
    [found] 你找到了王后。
   *[missed] 你没猜中。
}
queen-its-turn-was = { $outcome ->
    [coin] 对手**拿了一枚硬币**。
    [found] 对手赌了一把，**找到了王后**。
   *[missed] 对手赌了一把，**没猜中**。
}
queen-choose = 轮到你了：拿一枚硬币，或者赌一把，从 { $cards } 张牌里找出王后，猜中得三枚。
queen-guess = 在你这一排里**挑一张牌**。其中有一张是王后。
queen-over = { $result ->
    [win] **你赢了**，{ $yours } 比 { $own }。
    [draw] **平局**，{ $yours } 比 { $own }。
   *[loss] **对手赢了**，{ $own } 比 { $yours }。
}
queen-worlds = 各世界里的局数
queen-world = 王后是第 { $queen } 张时：{ game-count }{ $card ->
    [0] {""}
   *[other] ，它会挑第 { $card } 张
}
queen-key = 它会挑的牌
queen-tally = 战绩
queen-expects = 它预计的得分
queen-exact = 实际 { $share }
