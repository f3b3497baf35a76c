### English. `**` marks emphasis. A true or false argument is `yes` or `no`.
### A `.plain` form is used in plain words, where `$needs`, `$clause` and `$changes` are whole clauses.

## Lists

list-and = { $first } and { $last }
list-comma = ,{" "}
list-then = { $first }, then { $last }
list-more = { $count } more
nothing = Nothing
sentence = { $text }.

## The transport and the frame around a figure

step-forward = Step forward
step-forward-label = Step →
step-back = Step back
step-back-label = ← Back
to-start = Back to the start
play = Play
pause = Pause
speed = Speed
timeline = Timeline
position = { $cursor } / { $last }
position-round = iteration { $round } of { $last }
position-game = game { $round } of { $last }
stride-round = Round
stride-round-name = Round: finish this iteration
stride-hundred = +100
stride-hundred-name = +100 iterations
naming = How names are shown
naming-words = Words
naming-code = Code
more-settings = More
panels = Panels
look-inside = Look inside
look-inside-at = Look inside: { $contents }
inside-settings = settings
# For the panels whose titles would not read well in that list.
inside-scores = scores
inside-why = reasons
inside-sweep = chart
inside-spread = seeds
outline = Text outline of the drawing
cancel = Stop
restore = Reset this figure
menu = Share, embed, save or present
menu-share = Share
menu-embed = Embed
menu-save = Save as SVG
menu-present = Present
menu-leave = Stop presenting
menu-text = Text to copy
copy = Copy
runs-part = **Here the two differ.** { $caption }
caption-of-run = { $run } · { $caption }
panel-of-run = { $title }: { $run }
busy-planning = Planning: { $steps } { $steps ->
    [one] step
   *[other] steps
}
busy-repairs = Looking for a change that gives a plan
busy-searching = Searching: { $iterations } { $iterations ->
    [one] iteration
   *[other] iterations
}
busy-counting = Counting futures
busy-sweep = Seed { $done } of { $trials }

## Settings

reroll = Reroll
try-earlier = Try { $method } earlier
setting-order = Order in { $task }
setting-search = Search
setting-rollback = rollback
setting-interleave = interleave
setting-remember = remember failures
setting-look-ahead = look ahead
setting-skip-seen = skip what was seen
setting-restart = restart
setting-max-depth = Depth limit
setting-max-steps = Step limit
setting-max-nesting = Recursion limit
option-search-first-method = first-method
option-search-backtrack = backtrack
option-search-cheapest = cheapest
option-max-depth-0 = none
option-max-steps-0 = none
setting-game = Game
setting-moves = Moves
setting-arms = Win rates
setting-fixed = fixed rewards
setting-health = Knight’s health
setting-foe-health = Raider’s health
setting-potions = Knight’s potions
setting-foe-guarding = raider guarding
setting-foe-potions = Raider’s potions
setting-iterations = Budget
setting-milliseconds = Time budget
setting-seed = seed
setting-seeds = Merged seeds
setting-trials = Seeds
setting-exploration = c
setting-final-rule = Final rule
setting-rollout = Rollout
setting-rollout-limit = Rollout limit
setting-chance-nodes = chance nodes
setting-solver = solver
setting-reuse = reuse the tree
setting-search-only-move = search a forced move
setting-even-visits = Even samples first
setting-fault = Fault
setting-play = You play
setting-exact = exact values
setting-parent-visits = Parent visits
setting-view-tree = Show
setting-preset = The rival
option-preset-none = plain
option-preset-strongest = strongest
option-game-tic-tac-toe = Tic-tac-toe
option-game-connect-four = Connect Four
option-game-skirmish = Skirmish
option-game-bandit = Three moves
option-game-own = Your game
option-milliseconds-0 = off
option-milliseconds-16 = 16 ms
option-milliseconds-100 = 100 ms
option-milliseconds-1000 = 1 s
option-final-rule-most-visits = most visits
option-final-rule-best-mean = best mean
option-rollout-uniform = uniform
option-rollout-heuristic = heuristic
option-rollout-limit-1000 = none
option-play-off = nobody
option-play-first = first
option-play-second = second
option-play-both = both sides
option-view-tree-path = path
option-view-tree-whole = whole tree
setting-view-branches = Branches
option-view-branches-all = all
option-view-branches-successful = successful
option-fault-none = none
option-fault-one-perspective = one player credited
option-fault-biased-evaluation = biased evaluation
option-fault-no-dice = no dice
option-fault-even-odds = invented odds
option-fault-mixed-scales = mixed scales
option-fault-huge-scale = huge rewards
option-fault-missing-rule = missing rule

## Panels

panel-state = World
panel-plan = Plan so far
panel-methods = Candidate methods
panel-algorithm = Algorithm
panel-source = Domain
panel-why = Why?
panel-work = Work
panel-scores = Score = mean + exploration bonus
panel-moves = Moves to choose from
panel-visits = Visits over time
panel-means = Means over time
panel-node = This node
panel-holds = Besides the tree
panel-record = Debug record
panel-sweep = Seeds that find the best move, by budget
panel-spread = Visits and choice, by seed
panel-working = The working
column-fact = fact
column-value = value
column-real = real
column-simulated = simulated
column-move = move
column-visits = visits
column-mean = mean
column-exact = exact
task-stack = Task stack: still to do
facts-search = Search { $count } { $count ->
    [one] fact
   *[other] facts
}
facts-relevant = What this step read or changed comes first, then facts about its objects.
facts-first = The first facts that hold. Each step brings its own to the top.
facts-found = { $count ->
    [0] No fact that holds, or held at the start, matches.
   *[other] Matches shown: { $shown } of { $count }.
}
work-steps = steps so far
work-total = steps in all
work-actions = actions planned
work-cost = cost so far

## HTN: captions

htn-start = { $count ->
    [0] There are no tasks to plan.
   *[other] The planner starts with **{ $tasks }** to do, an empty plan, and a copy of the world to try things on.
}
    .plain = { $count ->
        [0] There are no tasks to plan.
       *[other] The task is **{ $tasks }**. The planner will think it through first, on a copy of the world.
    }
htn-open = **{ $task }** is a compound task, so it needs a method: { $methods ->
    [0] it has none.
    [one] it has just one.
   *[other] it has { $methods }, tried in order.
}
    .plain = **{ $task }** is too big for one action. { $methods ->
        [0] There is no method for doing it.
        [one] There is just one method for doing it.
       *[other] There are { $methods } methods for doing it, and the planner tries them in order.
    }
htn-skip = **{ $method }** is skipped: it { $needs }.
    .plain = **{ $method }** is skipped, because { $needs }.
htn-skip-foreseen = **{ $method }** is skipped by looking ahead: its subtask { $subtask } { $needs }, and nothing before it can change that.
    .plain = **{ $method }** is skipped by looking ahead: { $subtask } would fail, because { $needs }.
htn-no-condition = it has no conditions
htn-preferred = { $rivals ->
    [0] It is the only one left, and
   *[other] It has the { $least ->
        [yes] lowest
       *[no] highest
    } score:
} { $measure } is { $score }{ $rivals ->
    [0] .
   *[other] , against { $others }.
}
htn-choose = **{ $method }** applies, as { $reason }: { $count ->
    [0] { $task } is done, with nothing to do.
   *[other] { $task } becomes { $subtasks }{ $ordered ->
        [yes] .
       *[no] , in any order allowed.
    }
}
    .plain = **{ $method }** fits, because { $reason }. { $count ->
        [0] That leaves nothing to do for { $task }.
       *[other] So { $task } becomes { $subtasks }{ $ordered ->
            [yes] .
           *[no] , in any order allowed.
        }
    }
htn-apply = **{ $task }** joins the plan and changes the simulated world: { $changes }.
    .plain = **{ $task }** joins the plan. In the imagined world, { $changes }.
htn-apply-idle = **{ $task }** joins the plan. It changes nothing that the planner tracks.
htn-apply-enabled = **{ $task }** joins the plan: it needs **{ $clause }**, and { $by } set { $fact } to { $value } in the simulated world.
    .plain = **{ $task }** joins the plan. It can be done because in the imagined world { $clause }, thanks to { $by }.
htn-block = **{ $task }** cannot join the plan: it { $needs }.
    .plain = **{ $task }** cannot be done, because { $needs }.
htn-exhaust = **{ $task }** has no method left, so the failure goes up to { $parent }.
htn-exhaust-root = **{ $task }** has no method left, and no task above it to hand the failure to.
htn-prune = **{ $task }** is not attempted: { $reason }.
htn-roll-back = { $reopened ->
    [yes] **Backtracking:** { $task } had finished, but is reopened. Everything since it chose { $method } is undone.
   *[no] **{ $method }** is rolled back: the simulated world, the plan and the stack return to how they were before it.
}
    .plain = { $reopened ->
        [yes] **Backtracking:** { $task } had finished, but the planner goes back to it, and undoes everything since it chose { $method }.
       *[no] **{ $method }** is rolled back: the planner undoes all that it imagined since choosing it.
    }
htn-reorder = Taking { $first } first led nowhere, so the planner goes back and takes **{ $instead }** first.
htn-commit = **{ $task }** has finished, so this search forgets its untried methods for good.
htn-miss-goal = Every task is done, but the goal { $needs }.
    .plain = Every task is done, but the goal is not met: { $needs }.
htn-lose-goal = **Looking ahead,** the goal { $needs }, and no task that is left can change that.
    .plain = **Looking ahead,** the goal is out of reach: { $needs }, and no task that is left can change that.
htn-interleave = Nothing was found with unordered tasks kept apart, so the search starts again and lets them **interleave**.
htn-restart = **Restart:** after this many rollbacks an early choice is probably wrong, so the search starts again, { $order ->
    [shortest] trying the shortest methods first.
    [shuffled] with its methods and objects shuffled.
   *[written] in written order and with more patience.
}
htn-improve = This plan costs **{ $cost }**, the least so far. The search keeps it and looks for a cheaper one.
route-start = **Restart:** the methods give little guidance here, so a second search has worked out a short route. The planner starts again and follows it.
route-open = **{ $task }** is a compound task, and the route says which method to use.
route-wanders = This plan has **{ $count }** actions, and may wander. The search keeps it and looks for a shorter one.
wrapper-whole = the list of tasks to plan
wrapper-constraints = the problem’s constraints
wrapper-test = The problem has constraints, which are tested first.
wrapper-open = The problem leaves **{ $variables }** open in { $task }, so the planner has to choose.
wrapper-choose = With **{ $choice }**, the planner has { $tasks } to do.
wrapper-exhaust = No choice of objects is left for **{ $task }**.
wrapper-roll-back = **Roll back:** those objects led nowhere, so everything since they were chosen for { $task } is undone.
advice-skip-seen = Unordered tasks reach the same state in many orders: the setting { $setting } searches on from it only once.
htn-deepen = Recursion was cut and nothing was found, so the search starts again, letting a task nest **{ $nesting }** deep.
result-plan = **The plan is { $actions }**, at a cost of { $cost }. Nothing has happened in the real world yet.
result-cheapest = **The cheapest plan is { $actions }**, at a cost of { $cost }: every alternative has been ruled out.
result-unproven = **The best plan found is { $actions }**, at a cost of { $cost }. It may not be the cheapest: { $limit }.
result-empty = **The plan is empty.** That is a success: there is nothing to do.
result-no-plan = **No plan.** Every alternative was tried.
result-no-plan-because = **No plan,** with every alternative tried. At the closest, { $obstacle }.
    .plain = **There is no plan.** Everything was tried, and { $obstacle }.
result-limit = **Nothing found, but a plan may exist:** { $limit }.

## HTN: parts of sentences

reading = { $fact } is { $value }
    .plain = “{ $fact }” is { $value }
met = { $clauses } ({ $readings })
met-many = { $first }, with { $count } { $count ->
    [one] more condition
   *[other] more conditions
} met
met-foreseen = its subtasks will find { $foreseen }
    .plain = its subtasks will find that { $foreseen }
met-and-foreseen = { $met }, and its subtasks will find { $foreseen }
    .plain = { $met }, and its subtasks will find that { $foreseen }
needs-match = needs { $clause }, which no fact matches
needs = needs { $clause }, but { $readings }
needs-flag = needs { $clause }, which is false
needs-objects = needs an object of a type that has none
    .plain = there is no object of the type that it needs
obstacle-condition = it { $needs }
    .plain = { $needs }
obstacle-need = { $task } { $needs }
    .plain = { $task } cannot be done, because { $needs }
obstacle-no-method = { $task } has no method that works
obstacle-last-method = no method of { $task } works: the last, { $method }, { $needs }
    .plain = no method for { $task } works. The last one, { $method }, is out because { $needs }
obstacle-pruned = { $task } was given up, as { $reason }
obstacle-goal = the goal { $needs }
    .plain = the goal is not met, because { $needs }
prune-repeat = { $short ->
    [yes] going in a circle
   *[no] the same state and remaining tasks have already come up on this path
}
prune-remembered = { $short ->
    [yes] failed before
   *[no] the same state and remaining tasks have failed before
}
prune-seen = { $short ->
    [yes] seen before
   *[no] this pass has already reached the same state and remaining tasks
}
prune-inside = { $short ->
    [yes] inside itself
   *[no] it is inside itself with nothing changed, which this pass does not allow
}
prune-nested = { $short ->
    [yes] nested too deep
   *[no] it is inside itself with nothing changed, past this pass’s limit of { $limit }
}
prune-deep = { $short ->
    [yes] past the depth limit
   *[no] it lies past the depth limit of { $limit }
}
prune-cost = { $short ->
    [yes] cost { $total }, best { $best }
   *[no] the plan would cost at least { $total }, and the best so far costs { $best }
}
limit-steps = the search stopped at its limit of { $limit } { $limit ->
    [one] step
   *[other] steps
}
limit-depth = branches were cut at the depth limit of { $limit }
limit-nesting = recursion was cut at its limit of { $limit }
limit-memory = the search stopped at its memory limit of { $megabytes } MB
limit-methods = finished tasks had methods that were left untried
limit-orders = unordered tasks were tried in one order only
limit-rollback = { $method } could not finish, and rollback is off
fault-overflow = **The search stopped:** a number grew too large to hold.
fault-division = **The search stopped:** the domain divides by zero.
fault-cost = **The search stopped:** an action’s cost came out negative.
fault-kind = **The search stopped:** a value has the wrong type.
fault-on-line = { $fault } See line { $line }.
note-changes = { $changes }
    .plain = now { $changes }
note-unordered = in any order
note-score = score { $score }
note-exhausted = no method left
note-rolled-back = rolled back
note-shared = the same task again
note-depth = at depth { $depth }
rows-earlier = ↑ { $count } earlier
rows-later = ↓ { $count } later
htn-outline = { $label }, { $role ->
    [task] compound task
    [method] method
   *[action] action
}, { $status ->
    [waiting] not tried
    [open] in progress
    [done] in the plan
    [skipped] skipped
    [failed] failed
   *[undone] undone
}. { $note }
htn-algorithm =
    repeat: take the top task off the stack
      an action that cannot be done: go back
      other actions: apply, add to the plan
      a compound task: try its next method
        if its condition is false: skip it
        else: snapshot, stack its subtasks
        if no method is left: go back
    to go back: restore, try the next method
    if no task is left: return the plan
    if no snapshot is left: no plan

## HTN: plain words for a domain that has no phrases of its own

plain-truth = { $truth ->
    [yes] yes
   *[no] no
}
plain-flag = “{ $fact }” is { $truth ->
    [yes] true
   *[no] false
}
plain-compared = “{ $left }” is { $related }
plain-measured = “{ $left }” is { $value }, which is { $related }
plain-relation = { $relation ->
    [equal] { $right }
    [unequal] not { $right }
    [less] less than { $right }
    [not-less] not less than { $right }
    [at-least] at least { $right }
    [more] more than { $right }
    [not-more] not more than { $right }
   *[at-most] at most { $right }
}

## HTN: why

why-hint = Select any action, method or task in the tree to see why it was used, or why not.
why-planned = **{ $task }** is in the plan because { $count ->
    [0] it was asked for.
   *[other] { $choices }.
}
why-chose = { $task } chose { $method }
why-enabled = It needs { $clause }: **{ $by }** set { $fact } to { $value }.
    .plain = Thanks to **{ $by }**, { $clause }.
why-from-start = It needs { $clause }: { $fact } was { $value } from the start.
    .plain = From the start, { $clause }.
why-no-needs = It has no needs to meet.
why-task = **{ $task }** is being done by its method { $method }.
why-untried = **{ $method }** has not been tried: { $earlier } comes before it and applies.
why-passed = **{ $method }** was tried earlier, and did not lead to a plan.
why-rolled-back = **{ $method }** applied, but was rolled back: { $obstacle }.
why-status = **{ $name }** { $status ->
    [waiting] has not been reached.
    [undone] was dropped when a method above it was rolled back.
   *[other] is being worked on.
}
diagnosis = Closest in **{ $task }**, { $version ->
    [0] with the world as it started:
    [one] one change into the simulated world:
   *[other] { $version } changes into the simulated world:
}
    .plain = The planner came closest in **{ $task }**:
diagnosis-attempt = **{ $method }**: { $obstacle }.
diagnosis-outside = At the closest, { $obstacle }.
repairs = { $count ->
    [0] No change of up to three facts was found to give a plan
   *[other] Smallest changes that give a plan
}

## HTN: the tour of a domain

tour-start = This domain has { $facts } { $facts ->
    [one] state variable
   *[other] state variables
}, { $tasks } { $tasks ->
    [one] compound task
   *[other] compound tasks
}, { $methods } { $methods ->
    [one] method
   *[other] methods
} and { $actions } { $actions ->
    [one] action
   *[other] actions
}. Select one, or step through them.
tour-task = **{ $task }** is a compound task: a name for something to do. Its methods are { $methods }.{ $uses ->
    [one] {""}
   *[other] {" "}It is written once and used { $uses } times.
}
tour-method = **{ $method }** is a method: one way to do { $task }, by { $count ->
    [0] doing nothing
   *[other] { $subtasks }
}. { $condition }
tour-always = It has no conditions.
tour-prefers = It tries the objects with the { $least ->
    [yes] lowest
   *[no] highest
} { $score } first.
tour-unmet = Not now: it { $needs }.
tour-when = It applies when { $clauses }{ $holds ->
    [yes] , as now.
   *[no] .
}
tour-action = **{ $action }** is an action. Needs: { $needs }. Effects: { $sets }. Cost: { $cost }.
tour-nothing = none

## MCTS: names

move-cell = cell { $number }
move-column = column { $number }
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
visit-count = { $visits ->
    [one] 1 visit
   *[other] { $visits } visits
}
the-root = the root
root-label = Now
player-mark = { $number ->
    [1] X
   *[2] O
}
player-disc = { $number ->
    [1] Red
   *[2] Yellow
}
player-fighter = { $number ->
    [1] Knight
   *[2] Raider
}
player-alone = you
player-number = Player { $number }
standing-to-move = { $alone ->
    [yes] your move
   *[no] { $player } to move
}
standing-chance = the dice are next
standing-won = { $player } wins
standing-drawn = { $alone ->
    [yes] it is over
   *[no] a draw
}
proof-loss = loss
proof-draw = draw
proof-win = win
exact-loss = 0 loss
exact-draw = ½ draw
exact-win = 1 win
phase-select = 1 Select
phase-expand = 2 Expand
phase-simulate = 3 Simulate
phase-back-up = 4 Back up

## MCTS: captions

mcts-start = { $inherited ->
    [0] The tree is just its root: **{ $standing }**, with { $moves ->
        [one] one legal move
       *[other] { $moves } legal moves
    } and no statistics yet.
   *[other] The root, with **{ $standing }**, starts with { $inherited } visits kept from the last search.
}
mcts-stay = Selection stops at **the root**: it still has { $untried ->
    [one] an untried move.
   *[other] { $untried } untried moves.
}
mcts-exploit = Selection takes **{ $name }** for { $owner }, scoring { $score }: no other move has a better mean than its { $mean }.
mcts-explore = Selection takes **{ $name }** for { $owner }, scoring { $score }: { $leader } has a better mean, but { $name } has had only { $visits ->
    [one] one visit.
   *[other] { $visits } visits.
}
mcts-by-prior = Selection takes **{ $name }** for { $owner }, scoring { $score }: its mean of { $mean }, plus a bonus that grows with its prior.
mcts-rotate = It is the turn of **{ $name }**: every move gets { $visits } { $visits ->
    [one] sample
   *[other] samples
} before any is favoured.
mcts-sample = The dice are thrown and give **{ $name }**, an outcome that the tree already has.
mcts-expand = Expansion adds **{ $name }** to the tree, { $untried ->
    [0] the last untried move here.
    [one] leaving one move untried here.
   *[other] leaving { $untried } moves untried here.
}
mcts-expand-outcome = The dice are thrown and give **{ $name }**, a new outcome, which joins the tree.
mcts-rollout = From the new node, simulation { $moves ->
    [0] throws the dice
    [one] plays one quick move
   *[other] plays { $moves } quick moves
} to the end: **{ $standing }**, worth { $reward } to { $owner }.
mcts-try = Simulation tries { $name } once and earns **{ $reward }**.
mcts-over = There is nothing to simulate after { $name }: **{ $standing }**, worth { $reward } to { $owner }.
mcts-cut = The rollout is cut after { $moves ->
    [one] one move
   *[other] { $moves } moves
}, and the evaluation guesses **{ $reward }** for { $owner }.
mcts-proven = There is no need to simulate { $name }: it is proven to be worth **{ $reward }** to { $owner }.
mcts-back-up = Backpropagation adds a visit to { $nodes } { $nodes ->
    [one] node
   *[other] nodes
}. The node for **{ $name }** keeps score for { $owner }, so it gains { $reward }, for a mean of { $mean }.
mcts-standing = { $name } { $mean } ({ visit-count })
mcts-standings = Means after **{ $iterations }** { $iterations ->
    [one] sample
   *[other] samples
}: { $leaders }.
mcts-answer = After { $iterations } { $iterations ->
    [one] iteration
   *[other] iterations
} it plays **{ $name }**, { $rule ->
    [yes] the most visited move
   *[no] the move with the best mean
}: { $visits } { $visits ->
    [one] visit
   *[other] visits
}, mean { $mean }.
mcts-rules-differ = { $answer } { $rule ->
    [yes] The best mean belongs to
   *[no] The most visited is
} { $other }.
mcts-tie = { $answer } The mean broke a tie on visits.
mcts-memory = { $answer } The tree reached its limit of { $megabytes } MB.
mcts-only-move = The only legal move is **{ $name }**, so it is played without a search.
mcts-no-move = There is no move to choose: **{ $standing }**.
mcts-solved = After { $iterations } { $iterations ->
    [one] iteration
   *[other] iterations
} the solver has proven **{ $name }** to be a { $proof }.
mcts-node = { $name }: { $visits ->
    [one] 1 visit
   *[other] { $visits } visits
}, mean { $mean } for { $owner }
mcts-algorithm =
    repeat until the budget is spent:
      descend by the highest score
      add one untried move
      play on at random
      credit each node on the way back
    return the move by the final rule
tree-legend = Each move shows its visits, and then its mean
board-real = The real game
board-imagined = The game that it imagines
game-count = { $games ->
    [one] 1 game
   *[other] { $games } games
}
tally-won-of = won { $won } of { $games }
tally-won = won { $won }
tally-of = of { $games }
tally-drew = drew { $drawn }
key-won = won
key-drew = drew
key-lost = lost
key-whose = , for the player who moved there
key-whose-short = , for whoever moved
games-record = { $drawn ->
    [0] won { $won } of { $games }
   *[other] { $won ->
        [0] drawn { $drawn } of { $games }
       *[other] won { $won } and drawn { $drawn } of { $games }
    }
}
games-node = { $name }: { $owner } has { $record }
games-start = It is **{ $standing }**, with { move-count } to choose from. No games have been imagined yet.
games-exploit = Selection follows **{ $name }** for { $owner }. No move here has done better: it has { $record }.
games-explore = Selection gives **{ $name }** another chance for { $owner }. It has done worse than { $leader }, but has had only { game-count }.
games-rollout = { $moves ->
    [0] There are no moves left to choose in this imagined game
    [one] Simulation finishes the imagined game with one quick move
   *[other] Simulation finishes the imagined game with { $moves } quick moves
}: **{ $standing }**.
games-won = **{ $winner } won** that game. So on the way back up, each move by { $winner } counts a win, and each move by { $loser } a loss.
games-drawn = That game was **a draw**. So on the way back up, each move counts a draw, which is worth half a win.
games-answer = After imagining { game-count }, it plays **{ $name }**. That move was tried most, and has { $record }.
games-standings = After { game-count }, **{ $name }** has been tried most. It has { $record }.
whole-legend = { $nodes } { $nodes ->
    [one] node
   *[other] nodes
}. Width is visits; darker is a better mean.
folded-moves = ⋯ { $count } more
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Show the whole tree
pan-left = Pan left
pan-right = Pan right
zoom-to-node = Zoom to it
fold-node = Fold
node-move = incoming move
node-mean = mean { $mean }
node-total = total for { $owner }
node-children = children
node-untried = untried moves
holds-root = root snapshot
holds-rollout = rollout
holds-reward = reward
holds-random = random state
holds-budget = budget left
record =
    game: { $game }
    moves played: { $moves }
    seed: { $seed }, iterations: { $spent }
    c: { $exploration }, final rule: { $rule ->
        [yes] most visits
       *[no] best mean
    }
    rollouts: { $heuristic ->
        [yes] heuristic
       *[no] random
    }, up to { $limit } moves{ $solver ->
        [yes] , with the solver
       *[no] {""}
    }
    its answer: { $result }
record-result = { $name }, { visit-count }, mean { $mean }
record-replay = Replay from this record
record-empty = Finish a round to have something to replay.
record-replayed = **Replayed:** this search was run from the record.

## MCTS: playing against it

play-move = Play { $name }
take-back = Take back
new-game = New game
play-waiting = { $over ->
    [yes] The game is over: **{ $standing }**.
   *[no] **Your move** ({ $standing }). Choose it on the board.
}
play-reply = { $moved ->
    [yes] You: { $yours }. It answers
   *[no] It opens with
} **{ $reply }** ({ $visits } of { $iterations } { $iterations ->
    [one] visit
   *[other] visits
}). { $over ->
    [yes] The game is over: **{ $standing }**.
   *[no] Your move, or rewind to see why.
}
opponent-piles = Games that it imagined, by their first move
opponent-thinking = { $games ->
    [0] The rival starts to think…
   *[other] It has imagined **{ game-count }** so far, and likes { $name }…
}
opponent-moved = { $games ->
    [0] {""}
   *[other] It imagined **{ game-count }**, and chose { $name }.{" "}
}Your turn: tap a column to drop a { $side ->
    [1] red
   *[2] yellow
} disc.
opponent-won = **The rival wins,** with four in a row. Take a move back, or start again.
opponent-drew = The board is full, so it is **a draw**.
opponent-lost = **You win!** Its imagined games missed that. Can you beat a stronger rival?
position-fight = fight { $number } of { $last }
fights-heading = Fights that it imagined, by their first move
fights-record = won { $won } of { $games }
fights-start = It is the knight’s turn, and the rival has **not imagined any fights yet**.
fights-one = Imagined fight { $number } starts with **{ $name }**, and the knight { $won ->
    [yes] **wins**.
   *[no] **loses**.
}
fights-so-far = After { $games } imagined fights, **{ $name }** looks best. It has { $record }.
fights-answer = After { $games } imagined fights, the rival chooses **{ $name }**, the move { $most ->
    [yes] that it tried most.
   *[no] with the best record.
} It has { $record }.
fights-move = **{ $name }** has { $record }.
board-column = Column { $number }, from the bottom: { $discs }
board-row = Row { $number }: { $marks }
board-empty = empty

## MCTS: sweeps, the calculator and the census

sweep-start = Searching the same position under { $trials } { $trials ->
    [one] seed
   *[other] seeds
}.
sweep-tally = With { $budget } { $budget ->
    [one] iteration
   *[other] iterations
}, **{ $right } of { $trials }** { $trials ->
    [one] seed
   *[other] seeds
} { $right ->
    [one] finds
   *[other] find
} the best move ({ $best }){ $compared ->
    [yes] {" "}for “{ $own }”, against { $baseline } for “{ $other }”.
   *[no] .
}
sweep-axis = Seeds that find the best move, by iterations
open-seed = Use seed { $seed }
line-fault-none = correct
line-fault-one-perspective = faulty
line-fault-biased-evaluation = faulty
line-fault-no-dice = faulty
line-fault-even-odds = faulty
line-fault-mixed-scales = faulty
line-fault-huge-scale = faulty
line-fault-missing-rule = faulty
line-rollout-limit-1000 = win or loss
line-rollout-limit-2 = evaluation
line-chance-nodes-true = chance nodes
line-chance-nodes-false = none
ucb-formula = mean + c × √(ln(parent visits) / visits)
never-visited = never visited
calculator = { $visits ->
    [0] **{ $name }** goes next: it has never been visited, so its score is infinite.
   *[other] **{ $name }** goes next, with the highest score: mean { $mean } + bonus { $bonus } = { $score }.
}
census = { $depth ->
    [0] One position, and nothing looked at yet.
    [one] One move ahead there are **{ $count }** futures.
   *[other] { $depth } moves ahead there are **{ $count }** futures.
}

## Quizzes and progress

quiz = Quiz
quiz-count = Question { $number } of { $total }
quiz-right = Right.
quiz-wrong = Not quite.
quiz-answer = Why ✓ is right:
quiz-check = Check
order-hint = Press the actions in order.{ $spare ->
    [yes] {" "}You will not need them all.
   *[no] {""}
} Press one again to take it back.
order-then = { $first } → { $last }
order-yours = Your order: { $actions }
order-key = The order is { $actions }.
number-hint = { $exact ->
    [yes] Type the exact number.
   *[no] Type a number. It may be off by up to { $within }.
}
number-unread = That is not a number. Type only digits, as in 12 or 0.5.
number-key = The answer is { $value }.
quiz-see-run = See the run
quiz-next = Next question
quiz-previous = Previous
quiz-finish = See your score
quiz-score = You got { $right } of { $total } right.
quiz-review = Review answers
quiz-retry = Retry { $missed ->
    [one] the one you missed
   *[other] the { $missed } you missed
}
quiz-reset = Start again
download-answers = Download my answers
undo = Undo
undo-start-again = Undo starting again
cannot-save = Your progress cannot be saved in this browser, so it will last until you leave the page.
flaw-no-questions = The quiz “{ $question }” has no questions.
flaw-repeated-id = In question “{ $question }”, an id is used twice.
flaw-few-options = Question “{ $question }” needs at least two options.
flaw-not-one-right = Question “{ $question }” needs exactly one option with "right": true.
flaw-spec = The figure or run of question “{ $question }” cannot be read.

## Errors

error-missing = The file { $file } could not be loaded.
error-no-scenario = This figure needs a scenario attribute, or a domain of its own.
error-scenario-name = “{ $name }” is not a scenario name: those have only letters, digits and hyphens.
error-json = { $file } cannot be read: { $reason }.
error-no-domain = This scenario needs a domain.
error-own-problem = The problem
error-own-domain = The domain
error-at = { $file }, line { $line }, column { $column }: { $message }
error-snippet = “{ $text }” cannot be read: { $message }
error-setting = There is no setting “{ $key }” here. There are: { $known }.
error-not-among = { $key } cannot be “{ $value }”. It can be: { $known }.
error-range = { $key } must be a { $whole ->
    [yes] whole number
   *[no] number
} from { $least } to { $most }, not “{ $value }”.
error-number = { $key } must be a number such as 3 or 1.5, not “{ $value }”.
error-move-text = “{ $text }” is not a move. Moves are numbers from 1.
error-move-illegal = Move { $index } cannot be played: { $number } is not legal there.
error-move-late = Move { $index } comes after the end of the game.
error-arms = “{ $value }” is not a list of up to nine win rates, such as Attack:0.6, Defend:0.4.
error-state = “{ $value }” is not a starting value, such as ammo = 0.
error-game = The game failed: { $reason }
error-step = The step must be a whole number or “end”, not “{ $value }”.
error-input = “{ $value }” is not an input, such as 3:ammo = 0.
error-version = This is format version { $version }, which this release of Planscope does not know.
error-link = This link is damaged or was cut short.
link-unusable = The link could not be used, so this is the lesson’s own figure. { $reason }
error-link-long = A link can carry at most 1 MB of text.

## Mistakes in a domain

mistake-too-long = the text is longer than the limit of { $megabytes } MB
mistake-too-deep = this is nested deeper than the limit of { $limit }
mistake-orderings = this brings the orderings between subtasks past the limit of { $limit }
mistake-encoding = this is not UTF-8 text; save the file with the encoding UTF-8
mistake-character = the character “{ $character }” ({ $code }) has no meaning here
mistake-misspelt = write “{ $instead }” instead of “{ $found }”
mistake-decimal-comma = write decimals with a point, as in 1.5
mistake-number = this is not a number
mistake-number-precise = a number can have at most six decimals
mistake-number-large = this number is too large
mistake-unexpected = expected { $expected }, but found “{ $found }”
mistake-ended = expected { $expected }, but the text ends here
mistake-unclosed = this “{ $symbol }” is never closed
mistake-chained = comparisons cannot be chained; join them with “and”
mistake-unknown = there is no { $kind ->
    [type] type
    [task] task or action
    [object] object or constant
    [predicate] predicate or function
    [variable] parameter
    [label] subtask
   *[value] variable or object
} called “{ $name }”
mistake-suggestion = { $mistake }; did you mean “{ $name }”?
mistake-duplicate = “{ $name }” is declared twice
mistake-type = expected a value of type { $expected }, but this is of type { $found }
mistake-circular-types = these types are circular: following the parents from this one leads back to it
mistake-arity = “{ $name }” takes { $expected ->
    [one] 1 argument
   *[other] { $expected } arguments
}, not { $found }
mistake-undeclared = declare “{ $name }” first, with the types of its arguments and a default
mistake-not-constant = a starting value must be a constant
mistake-not-assignable = “{ $name }” is not declared under “state”, so it cannot be set
mistake-not-enumerable = the values of “{ $name }” cannot be listed; use a declared type
mistake-negative-cost = a cost cannot be negative
mistake-missing-plan = say which task to plan, with a line such as “plan MyTask”
hddl-unsupported = “{ $name }” is not part of the HDDL that Planscope reads, or does not belong here
hddl-other-format = this looks like { $name }, which Planscope does not read. It reads HDDL and its own .htn language
hddl-plain-pddl = this looks like plain PDDL, which has actions but no tasks. Planscope reads HDDL, which adds “:task” and “:method” to the domain, and “:htn” to the problem
hddl-temporal = “{ $name }” belongs to temporal PDDL, with durative actions, which Planscope does not read. It reads HDDL in which actions take no time
hddl-unopened = this “)” closes nothing
hddl-closed-early = the definition ends here, before its “{ $name }”: there is a “)” too many, or “(define” is missing
hddl-not-hddl = this is not HDDL, which starts with “(define”. Only HDDL comes as two files
hddl-missing-domain = this is an HDDL problem; give its domain too
hddl-missing-problem = this is an HDDL domain; give a problem too
hddl-second = { $domain ->
    [yes] this is a second domain; give one domain and one problem
   *[no] this is a second problem; give one domain and one problem
}
hddl-other-domain = this problem is for the domain “{ $wanted }”, but the domain given is “{ $given }”
hddl-missing-field = this needs a “{ $name }”
hddl-only-actions = “{ $name }” is not supported here: give it to an action
hddl-method-of-action = “{ $name }” is an action, so it cannot have a method
hddl-circular = these orderings go round in a circle
hddl-not-of-type = “{ $name }” is not of the type { $kind }
hddl-instances = this takes more than the limit of { $limit } combinations of objects
hddl-inside-when = “{ $name }” is not supported inside “when”
hddl-function = the function “{ $name }” is supported only as an action’s cost
hddl-increase = “increase” is supported only for (total-cost), outside “when” and “forall”
hddl-metric = the only “:metric” supported is minimize (total-cost)
hddl-incomplete-line = this line ends before the name of its task or method
expected-definition = “(domain” or “(problem”
expected-section = a section, such as “(:action” or “(:init”
expected-keyword = a keyword, such as “:parameters”
expected-variable = a variable, which starts with “?”
expected-ordering = an ordering, such as (< first second)
expected-id = an id, which is a whole number
expected-declaration = “state”, “ask”, “type”, “enum”, “task”, “action”, “plan”, “goal” or “test”
expected-method = “method” or “{"}"}”
expected-action-part = “needs”, “sets” or “{"}"}”
expected-name = a name
expected-value = a value
expected-assignment = “=”, “+=” or “-=”
expected-symbol = “{ $symbol }”
expected-more-or = “,” or “{ $symbol }”

## Episodes

position-tick = tick { $tick } / { $last }
clear-inputs = Reset
setting-notice = Look
setting-respond = Respond
setting-period = Ticks between checks
setting-ticks = Ticks
setting-leak = leak the simulated state
setting-think = show each planning step
option-notice-before-action = before actions
option-notice-sensors = sensors
option-notice-periodic = periodic
option-respond-replan = replan
option-respond-hand-up = hand up
option-respond-compensate = compensate
panel-course = Plan so far
panel-thinking = Task stack
panel-loop = Each tick
panel-policies = Each policy so far
execution-cursor = Execution cursor ▸
column-believed = real state
column-game = the game
column-notice = notice
column-wasted = wasted
column-replans = replans
column-steps = steps
speech-noticed = ✕ plan broken
speech-planning = planning…
speech-idle = idle
episode-unplanned = No plan yet
scene-detail = { $label }: { $detail }
scene-imagined = Only imagined: { $label }
errand-disturbed = Now **{ $changes }**.
errand-noticed = That spoils the plan! **{ $task }** cannot be done, because { $needs }.
errand-kept = { $who } checks the plan. It still works, so **nothing changes**.
errand-planned = { $who } thinks ahead before moving. The plan: **{ $plan }**.
errand-replanned = { $who } thinks again. The new plan: **{ $plan }**.
errand-better = { $who } sees a better way: **{ $plan }**.
errand-doing = { $who } follows the plan. Step { $number } of { $count }: **{ $task }**.
errand-doing-instead = Now that { $changes }, there is a new plan. First: **{ $task }**.
errand-stuck = **{ $who } is stuck,** because { $reasons }. Change that, and there will be a new plan.
episode-start = The world is as it starts, and the agent has **no plan yet**.
episode-disturbed = { $count ->
    [0] The world is already that way, so nothing changes.
   *[other] **The world changes:** { $changes }. The plan knows nothing of it.
}
    .plain = { $count ->
        [0] The world is already that way, so nothing changes.
       *[other] **The world changes:** now { $changes }. The plan knows nothing of it.
    }
episode-check = { $notice ->
    [sensors] A sensor fires, so the plan is checked
    [periodic] It is time for the periodic check
   *[before-action] The next action is checked before it starts
}
episode-kept = { episode-check }: the plan still works and nothing outranks it, so **it carries on**.
episode-noticed = { episode-check }: **{ $task }** { $needs }{ $leaked ->
    [yes] , or so the agent believes.
   *[no] . The plan is broken.
}
    .plain = { episode-check }: **{ $task }** cannot be done, because { $needs }{ $leaked ->
        [yes] , or so the agent believes.
       *[no] . The plan is broken.
    }
planned-afresh = With no plan under way, the agent plans
planned-again = The agent replans from the top
planned-hand-up = The failure goes up to { $task }, which is planned again
planned-compensation = The declared compensation, { $task }, is planned
planned-takeover = A method of higher priority now applies, and takes over
episode-planned = { $why }: { $count ->
    [0] **the plan is empty**.
   *[other] **{ $plan }**.{ $leak ->
        [yes] {" "}Its effects leak into the agent’s own state.
       *[no] {""}
    }
}
episode-no-plan = { $why }, and finds **no plan**.
episode-limit = { $why }, and finds nothing: { $limit }.
episode-wasted = { $wasted ->
    [yes] {" "}The tick is wasted: this plan can no longer succeed.
   *[no] {""}
}
episode-working = **{ $task }** runs: tick { $done } of { $of }.{ episode-wasted }
episode-finished = **{ $task }** finishes{ $count ->
    [0] .
   *[other] , and the real world changes: { $changes }.
}{ episode-wasted }
    .plain = **{ $task }** is finished{ $count ->
        [0] .
       *[other] . In the real world, { $changes }.
    }{ episode-wasted }
episode-failed = **{ $task } fails** as it ends: it { $needs }.
    .plain = **{ $task } fails** at the last moment, because { $needs }.
episode-mishap = **{ $task } fails** although its needs were met. The failure leaves { $changes }.
    .plain = **{ $task } fails** although its needs were met. Now { $changes }.
episode-idle = The agent **stands idle**: { $leaked ->
    [yes] it believes that the work is already done.
   *[no] { $planned ->
        [yes] its plan is empty.
       *[no] it has no plan.
    }
}
tick-loop =
    take in what changed in the world
    if it is time to look, check the plan
      if it is broken: respond
      if a better one applies: switch
    if there is no plan: make one
    run the current action for one tick
      if it fails: respond
    to respond: replan, hand up, compensate

## The playground’s figures

menu-playground = Open in playground
stale = The text has errors. This is the last good run.
mend-first = This draft has errors. Mend them, and it can be run, shared and exported.
notes = Errors and warnings
debug-over = Step over
debug-out = Step out
debug-continue = Continue
setting-view-failures = stop at failures
setting-states = States to try
change-now = Change a value now
panel-unused = Methods that never fire
panel-tried = Values tried
gaps = { $all ->
    [yes] Of **all { $tried }** combinations of the values tried
   *[no] Of **a sample of { $tried }** starting states
}, **{ $gaps }** { $gaps ->
    [one] has
   *[other] have
} no plan{ $unknown ->
    [0] {""}
   *[other] {" "}and { $unknown } reached a limit
}. { $unused ->
    [0] Every method fires in some plan.
    [one] One method never fires.
   *[other] { $unused } methods never fire.
}

## Rivals and hybrids

rival = **{ $doing }**. Work so far: { $work }.{ $reached ->
    [yes] {" "}Enemy down on tick **{ $tick }**.
   *[no] {""}
}
panel-statuses = Branches on this tick
tree-condition = if { $condition }
tree-otherwise = otherwise
panel-open-list = Open list and plan
panel-decomposition = Decomposition
goap-open = goal: { $goal }
goap-no-route = No route to **{ $goal }**: { $unmet } stays unmet.
    .plain = There is no route to **{ $goal }**: no actions can make sure that { $unmet }.
setting-hybrid = Methods
option-hybrid-one-branch = at one branch
option-hybrid-every-turn = on every turn
setting-cost-weight = Weight of cost in the reward
hybrid-asks = The planner has reached **{ $task }**. Instead of taking its first method that applies, it asks a tree search which is best.
hybrid-returns = Back in the planner: the search chose **{ $method }**, so that becomes the first method of { $task }.
knight-htn = HTN
knight-mcts = MCTS
knight-one-branch = one branch
knight-every-turn = every turn
panel-wins = Fights won, in %, with 95% intervals
matches = Over **{ $trials }** { $trials ->
    [one] fight
   *[other] fights
} with { $budget } { $budget ->
    [one] iteration
   *[other] iterations
} a move, the knight wins: { $shares }.
matches-axis = Fights won, by iterations a move
mcts-dropped = The last search predicted another position than this, so **its tree is dropped** and this one starts from nothing.
page-copy = Copy

## Predicting, and the reader’s record

predict = predict each choice
predict-method = Which method will { $task } use?
predict-waiting = Step on to the next choice.
predict-none = none of them
predict-move = Which move will selection take for { $owner }?
predict-hidden = The scores are hidden until you choose. The parent has { visit-count }, and c is { $exploration }.
predict-verdict = { $verdict ->
    [right] **Right.**
    [tie] **Right:** it is a tie.
   *[wrong] **Not quite.**
} { $caption }
practice-again = New questions
missed-not-begun = quiz not begun
missed-tally = { $right } of { $total } right{ $left ->
    [0] {""}
   *[other] , { $left } still to answer
}
progress-confirm = Clear your ticks, quiz answers and solved challenges? What you have typed, there and in the playground, is kept.

### Beyond the course. A page downloads the rest of this file only with a program that says some of it.

## The site’s pages

step-of = Step { $number } of { $total } · { $minutes } minutes
think-heading = What do you think?
think-watching = Watch the figure play it out…
think-skip = Skip to the answer
think-right = Yes.
think-wrong = Not quite. The answer is “{ $answer }”.
# The elements in an author's prose say these, and the five above, without Fluent. Each is one line, with no choices.
error-prose-no-figure = No <planscope-figure> has the id “{ $id }”. Give the figure an id, and name it in the for attribute.
error-prose-answers = This needs at least two answers, each a <details> with a <summary>. Exactly one must have data-right.
error-prose-stray-note = A <planscope-note> goes directly inside its <planscope-figure>.
error-prose-note-step = A <planscope-note> needs a step attribute: a whole number, or “end”.
prose-notes = Notes
prose-no-note = This step has no note. Step on, or choose a number.
prose-note-number = Go to note { $number }
page-start = Start
page-htn = HTN
page-mcts = MCTS
page-choose = Choose
page-contents = Contents
page-steps = Steps
page-deeper = Go deeper
page-quiz = Check your understanding
page-remember = One thing to remember
page-sources = Sources
page-next = Next:
page-loading = Loading…
page-course = Course
page-for-your-game = For your game
page-begin = Start the 18 steps
page-resume = Carry on where you left off:
page-overview = The course at a glance
page-take-it-home = Take it home

## Warnings about a domain

warning-unreachable = the { $action ->
    [yes] action
   *[no] task
} “{ $name }” is unreachable: nothing that is planned leads to it
warning-impossible = the method “{ $name }” is unreachable: its condition can never hold
warning-shadowed = the method “{ $name }” is unreachable, except by backtracking: “{ $earlier }” comes first, applies whenever it does, and cannot fail
warning-unused = the state variable “{ $name }” is unused: nothing reads it
warning-no-method = the task “{ $name }” has no method, so it can never be done
warning-contradiction = the effects of “{ $name }” contradict each other: they give { $fact } two values at once
warning-never-matches = this argument can never match: it is of the type { $found }, where { $expected } is expected. Are two arguments swapped?
warning-task-effect = a task’s “{ $name }” is only a hint, and is not applied: only actions change the state
warning-idle-preference = the score of “{ $name }” uses none of the method’s own variables, so it changes nothing
warning-no-progress = recursion without progress: “{ $name }” can lead back to { $task } with nothing changed

## The playground’s own views

page-playground = Playground
page-language = Language reference
page-needs-script = The playground needs JavaScript.
page-village-needs-script = The village needs JavaScript.
view-search = The search
view-run = Run the plan
view-gaps = Find the gaps
start-changed = The starting state is changed here: { $changes }.
link-refused = Part of this run does not fit its domain, so it cannot be repeated. Press “The search” to plan from the text alone.
notes-none = No errors or warnings. Click the left margin, or press F9, for a breakpoint.
test-list = Tests
test-summary = { $total ->
    [0] No tests yet
    [one] { $passed } of 1 test passes
   *[other] { $passed } of { $total } tests pass
}
test-only-first = Only the first { $count } run here. The command “planscope test” runs all { $total }.
test-have-errors = The tests cannot run until the errors are mended
test-save = Save this run as a test
test-differs = Expected: { $expected }. Found: { $actual }
test-no-plan = no plan
test-empty-plan = the empty plan
test-too-long = The search had not ended after { $steps } steps.
test-usual-start = the usual start
test-exists = There is already a test of this start: “{ $name }”.
test-other-settings = A test can change only the starting state, and this run depends on other changes. Undo those, and then save it.
drafts = Your drafts
examples = Examples
example-guard = five methods, in order of priority
example-dinner = the smallest choice between two methods
example-food = the first plan is not always the cheapest
example-attack = a failure goes up to the task above
example-breach = a method that fails halfway is rolled back
example-taxi = only backtracking finds this plan
example-heist = two jobs that have to interleave
example-vault = one dead end, reached by two routes
example-approach = a task that contains itself
example-two-enemies = one task with a parameter, used twice
example-soldier = a whole character, with types and objects
example-courier = a delivery problem in HDDL
draft-choose = Draft or example
draft-shared = shared
draft-new = New
draft-rename = Rename
draft-name = A new name for this draft
draft-untitled = untitled
draft-blank =
    state {"{"} hungry = true {"}"}

    task Live {"{"}
      method eat when hungry {"{"} Eat {"}"}
      method rest {"{"} Rest {"}"}
    {"}"}

    action Eat {"{"} sets hungry = false {"}"}
    action Rest

    plan Live
draft-delete = Delete
draft-confirm = Delete the draft “{ $name }”?
draft-deleted-elsewhere = This draft was deleted in another tab. Its text is still here, and any edit saves it again.
draft-kept-both = Another tab changed this draft at the same time. Its text is kept as “{ $name }”.
draft-download = Download
cannot-save-draft = This browser cannot save this draft: its storage is full or blocked. Download it before you leave.
open-too-many = Open one file, or an HDDL domain and one of its problems.
open-file = Open…
export = Export
export-csharp = Export to C#
export-domain = The domain’s text
export-plan = The plan (.txt)
export-trace = The trace (.json)
export-nothing = A plan or a trace comes from “The search”.
export-unordered = Unordered subtasks cannot be exported to C#: { $in_method ->
    [yes] the method “{ $method }” has some.
   *[no] the “plan” line has some.
}
export-hddl = The C# export takes .htn domains only, not HDDL.
export-facts = A state of more than { $limit } facts cannot be exported to C#.
trace-rerun = { $same ->
    [yes] The trace was run again, with the same result.
   *[no] The trace was run again, and the result differs from the file’s. You are seeing the new run.
}
busy-gaps = State { $done } of { $wanted }
gaps-planned = ✓ { $count } with a plan
gaps-unknown = { $count ->
    [0] {""}
   *[other] { $count } unknown
}
gaps-gap = ✕ { $count } without
gaps-start = the starting state as it is
gaps-heading = { $count ->
    [0] No gap was found.
   *[other] The simplest gaps. Select one for its trace.
}

## Practice and challenges

practice-plan = What does the planner return for this problem?
practice-no-plan = No plan
practice-other-state = That would be the result with { $state }.
practice-selection = A node has { $visits } visits, and c is { $c }. Each move scores { ucb-formula }. Which move does selection take next?
practice-move = { $name }, with { visit-count } and a mean of { $mean }
practice-score = { $name } scores { $score }: its mean plus its bonus.
challenge-hint = Hint
challenge-check = Check
challenge-show-solution = Back to my solution
challenge-changed = Your answer has changed since this check.
challenge-passed-before = An earlier answer of yours passed.
challenge-solved = Solved: this answer has passed.
challenge-result = { $solved ->
    [yes] Solved: it passes every check.
   *[no] Checks passed: { $passed } of { $total }.
}
challenge-fixed = The actions, types, variables, goal and `plan` line stay as they were given
challenge-changed-action = { $removed ->
    [yes] The action { $name } is missing.
   *[no] The action { $name } has been changed.
}
challenge-changed-type = { $removed ->
    [yes] The type { $name } is missing.
   *[no] The objects of the type { $name } have been changed.
}
challenge-changed-variable = { $removed ->
    [yes] The variable { $name } is missing.
   *[no] The type of the variable { $name } has been changed.
}
challenge-changed-plan = The plan line has been changed.
challenge-changed-goal = A goal has been added or changed.
challenge-added-action = The plan uses { $name }, which is not one of the given actions.
challenge-bad-claim = This run cannot be checked against “{ $part }”.
challenge-wanted-plan = The plan should be { $plan }.
challenge-wanted-empty-plan = The plan should be empty.
challenge-wanted-any-plan = There should be a plan.
challenge-wanted-no-plan = The search should end with no plan.
challenge-shortfall = { $subject } should be { $sign ->
    [not-equal] other than { $expected }
    [less] less than { $expected }
    [at-most] at most { $expected }
    [greater] more than { $expected }
    [at-least] at least { $expected }
   *[equal] { $expected }
}, but it is { $actual }.
challenge-subject-cost = The cost
challenge-subject-wasted = The number of wasted ticks
challenge-subject-work = The number of planner steps
challenge-subject-right = The number of seeds that find the best move
challenge-subject-chose = The number of seeds that choose move { $name }
challenge-subject-state = At the end, { $name }
challenge-tally = It wastes { $wasted ->
    [0] no ticks
    [one] 1 tick
   *[other] { $wasted } ticks
} and uses { $steps ->
    [one] 1 planner step
   *[other] { $steps } planner steps
}.
challenge-unseen = { $count ->
    [one] 1 more world that you have not seen
   *[other] { $count } more worlds that you have not seen
}
challenge-unseen-passed = It works there too.
challenge-unseen-failed = It fails when { $world }. { $reason }
challenge-world-input = { $change } is set just before tick { $tick }
challenge-world-moves = the moves so far are { $moves }
challenge-world-rollouts = { $count ->
    [one] rollouts stop after 1 move
   *[other] rollouts stop after { $count } moves
}
step-number = Step { $number }
reply-if = { $otherwise ->
    [yes] Otherwise, if
   *[no] If
} you answered { $answers }:
reply-answer = “{ $answer }”
reply-answer-to = “{ $answer }” to question { $number }
missed-step = Back to the step
progress-clear = Clear my progress
page-practice = Practice
further-lesson = Further lesson · { $minutes } minutes
page-further = Further lessons
page-challenges = Challenges
page-progress = Your progress
page-glossary = Glossary
page-print = All on one page

## Languages

page-own-name = English
page-languages = Language
page-offer = Read this in English
page-model-made = {""}

## Minimax

setting-prune = alpha-beta pruning
setting-try-first = Moves to try first
setting-depth = Moves ahead
setting-work = Work for each move
setting-games = Games
option-depth-0 = all
minimax-start = Every value will be { $maximiser }’s result: 1 for a win, 0.5 for a draw and 0 for a loss. **{ $maximiser }** wants it high, and the other player wants it low.
minimax-try = { $player } tries **{ $name }**{ $over ->
    [yes] , which ends the game: { $standing }.
   *[no] .
}
minimax-result = The game ends there ({ $standing }), so { $mover }’s move in **{ $name }** is worth { $value } to { $maximiser }.
minimax-guess = The search may look no deeper, so it guesses that { $mover }’s move in **{ $name }** is worth { $value } to { $maximiser }.
minimax-back-up = { $player } would answer with the { $highest ->
    [yes] highest
   *[no] lowest
} value, so { $mover }’s move in **{ $name }** is worth { $value } to { $maximiser }.
minimax-cut-off = { $player } can already { $highest ->
    [yes] get { $own } here, and { $other } can hold it to { $sure } elsewhere (β).
   *[no] hold it to { $own } here, and { $other } can get { $sure } elsewhere (α).
} So { $other } has no reason to come here, and { $skipped ->
    [one] the last move is
   *[other] the other { $skipped } moves are
} **skipped**.
minimax-answer = The best move is **{ $name }**, { $limited ->
    [yes] guessed to be worth
   *[no] worth
} { $value } to { $maximiser }. The search visited **{ $positions }** positions.
minimax-row = Move { $number }: { $player } picks the { $highest ->
    [yes] highest
   *[no] lowest
}
minimax-picks = { $player } picks
minimax-aim = { $highest ->
    [yes] highest
   *[no] lowest
}
minimax-skipped = skipped
minimax-visited = Positions visited: { $visited } of { $all }
minimax-try-first = Try { $name } first
minimax-stride = Next move
minimax-stride-name = Next move: go on until the next of the first moves has its value
minimax-busy = Searching: { $positions } positions
minimax-algorithm =
    value(position, α, β):
      if the game is over: return its result
      if at the depth limit: return a guess
      for each move:
        v = value(after the move, α, β)
        raise α to v, or lower β to v
        if α ≥ β: skip the other moves
      return the best v

## Minimax against MCTS

race-minimax = Minimax
race-mcts = MCTS
race-values = { $depth ->
    [0] Value of each column
    [one] Values, 1 move ahead
   *[other] Values, { $depth } moves ahead
}
race-visits = Games that it imagined
race-start = Neither search has started ({ $standing }). At each step, both may look at more positions.
race-standing = With { $work } positions each, minimax sees { $depth ->
    [one] 1 move
   *[other] { $depth } moves
} ahead and picks **{ $minimax }**. MCTS imagines { game-count } and picks **{ $mcts }**.
race-verdict = Column { $column } really { $result ->
    [win] wins
    [draw] draws
   *[loss] loses
}
race-position = { $work } positions
contest-draw = Draw
contest-position = game { $number } of { $last }
contest-standing = { $games ->
    [0] Each side may look at { $work } positions for every move. Each opening is played twice, with the colours swapped.
   *[other] After { game-count } at { $work } positions a move, **minimax has won { $minimax } and MCTS { $mcts }**, with { $drawn } drawn.
}

## Priors and self-play

setting-prior = Prior, in %
setting-chart = chart
setting-favourite = Favourite cell
prior-heading = The prior
prior-visits = The search’s visits
prior-favour = Make { $name } the prior’s favourite
prior-chart = Each move’s visits, as games are imagined
prior-start = The search has not started ({ $standing }). The prior gives **{ $prior }** to **{ $name }**, and shares out the rest equally.
prior-followed = After { game-count }, the search still goes with the prior: **{ $name }** has { visit-count }.
prior-overruled = After { game-count }, the search prefers **{ $name }** to the prior’s { $hinted }. It has done so since game { $since }.
training-train = Train
training-percent = { $number }%
training-examining = The untrained network and plain UCT are being tried on every position…
training-busy = { $generation ->
    [0] Trying every position
   *[other] Training generation { $generation }
}
training-position = generation { $generation }
training-experience = { $games ->
    [0] The network has **not played any games yet**.
   *[other] The network has played **{ game-count }** against itself.
}
training-standing = { $experience } With search, it picks a best move in **{ $searching }** of all positions. Plain UCT does in { $plain }.
training-reply = Generation { $generation } plays **{ $name }**. Your move: the shading shows what it would try first in your place.
training-over = { $result ->
    [win] **Generation { $generation } wins.** Take a move back, or try an earlier generation.
    [draw] **A draw** with generation { $generation }. With no mistakes, every game ends this way.
   *[loss] **You beat generation { $generation }!** Can you do that to a later one?
}
training-heading = The network’s priors
training-value = { $player } to move · value { $value }
training-value-heading = Its value: { $value }
training-chart = Positions where it picks a best move
training-axis = Generations of self-play
training-plain = plain UCT
training-alone = network alone
training-searching = with search

## Hidden information

setting-rival = The rival
setting-thoughts = its thoughts
option-rival-peeks = peeks
option-rival-averages = averages worlds
option-rival-information-set = keeps one tree
queen-coin = Take a coin
queen-gamble = Gamble
queen-card = Card { $number }
queen-again = Play again
queen-thinking = The rival is thinking
queen-score = { $yours ->
    [yes] You:
   *[no] The rival:
} { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
}
queen-row = Round { $round }: { $outcome ->
    [coin] took a coin
    [found] found the queen
   *[missed] missed the queen
}
# What goes between two sentences.
queen-between = {" "}
queen-start = The score is { $yours } to { $own }, and it is the rival’s turn. { $guessing ->
    [yes] It has gambled, and has to **pick a card**.
   *[no] It can **take a coin** or **gamble**.
}
queen-favours = After imagining { game-count }, the rival favours **{ $name }**, and expects it to score **{ $share }**.
queen-your-turn-was = { $outcome ->
    [found] You found the queen.
   *[missed] You missed.
}
queen-its-turn-was = { $outcome ->
    [coin] The rival **takes a coin**.
    [found] The rival gambles, and **finds the queen**.
   *[missed] The rival gambles, and **misses**.
}
queen-choose = Your turn: take a coin, or gamble on finding the queen among { $cards } cards, which pays three.
queen-guess = **Pick a card** in your row. One of them is the queen.
queen-over = { $result ->
    [win] **You win,** { $yours } to { $own }.
    [draw] It is **a draw**, { $yours } to { $own }.
   *[loss] **The rival wins,** { $own } to { $yours }.
}
queen-worlds = Games in each world
queen-world = With the queen as card { $queen }: { game-count }{ $card ->
    [0] {""}
   *[other] , and it would pick card { $card }
}
queen-key = the card it would pick
queen-tally = tally
queen-expects = The score it expects
queen-exact = really { $share }
