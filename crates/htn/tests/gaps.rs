//! The search for gaps: one small domain for each kind, then random ones against exhaustive search.

use std::rc::Rc;

use planscope_formats::Notation;
use planscope_htn::{
    Change, GapVerdict, Gaps, Kind, Number, Options, Outcome, Problem, Search, State, Value,
};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

const STATES: usize = 2000;
const DOOR: &str = "state { locked = false, has_key = true, bombs = 0 }
    task Enter {
      method walk when not locked {}
      method unlock when has_key {}
      method shout when not locked and has_key {}
      method blast when bombs > 1 {}
    }
    plan Enter";

fn read(source: &str) -> Rc<Problem> {
    let document = planscope_formats::read(source);
    Rc::new(document.unwrap_or_else(|mistakes| panic!("{source}\n{mistakes:?}")).problem)
}

fn finished(problem: &Rc<Problem>, max_states: usize) -> Gaps {
    let mut gaps = Gaps::new(Rc::clone(problem), &Options::default(), max_states);
    while gaps.step() {}
    gaps
}

fn listed(problem: &Problem, gaps: &Gaps, verdict: GapVerdict) -> Vec<String> {
    let notation = Notation::new(&problem.domain);
    let describe = |change: &Change| {
        format!("{} = {}", notation.fact(&change.fact), notation.value(change.to))
    };
    let describe_all =
        |case: &Vec<Change>| case.iter().map(describe).collect::<Vec<_>>().join(", ");
    gaps.simplest(verdict).iter().map(describe_all).collect()
}

#[track_caller]
fn check(source: &str, expected: &[&str]) {
    let problem = read(source);
    assert_eq!(listed(&problem, &finished(&problem, STATES), GapVerdict::Gap), expected);
}

/// A domain that has a plan whenever one of the conditions holds.
fn any_of(state: &str, conditions: &[&str]) -> String {
    let method = |(index, condition)| format!("method m{index} when {condition} {{}}");
    let methods: Vec<String> = conditions.iter().enumerate().map(method).collect();
    format!("state {{ {state} }} task Act {{ {} }} plan Act", methods.join(" "))
}

#[test]
fn it_looks_between_neighbouring_thresholds() {
    check(&any_of("morale = 0.8", &["morale <= 0.3", "morale >= 0.6"]), &["morale = 0.45"]);
    check(&any_of("morale = 1", &["morale <= 0.3", "morale >= 0.6"]), &["morale = 0.45"]);
    check(&any_of("aim = 1", &["aim <= 0.5", "aim >= 0.500002"]), &["aim = 0.500001"]);
}

#[test]
fn it_follows_numbers_through_min_max_and_abs() {
    check(&any_of("x = 20", &["abs(x - 13) > 0"]), &["x = 13"]);
    check(&any_of("x = 20", &["abs(x - 30) != 7"]), &["x = 23", "x = 37"]);
    check(&any_of("hp = 90", &["min(hp + 25, 100) != 60"]), &["hp = 35"]);
    check(&any_of("hp = 1", &["max(hp * 2, 10) != 84"]), &["hp = 42"]);
}

#[test]
fn it_tries_each_order_of_the_scores() {
    let problem = read(
        "type Bush { a, b } state { far(Bush) = 3, far(b) = 40 }
         task Forage { method nearest(x: Bush) prefer least far(x) { Visit(x) } }
         task Visit(x: Bush) { method first when x == a {} method second {} }
         plan Forage",
    );
    assert_eq!(finished(&problem, STATES).unused_methods(), []);
}

#[test]
fn it_follows_a_constant_through_a_parameter() {
    check(
        "state { coins = 7 }
         task Haggle(asked: number) {
           method accept when coins > asked {}
           method decline when coins < asked {}
         }
         plan Haggle(4)",
        &["coins = 4"],
    );
}

#[test]
fn it_follows_a_fact_through_several_parameters() {
    check(
        "state { load = 1 }
         task Pack(weight: number) { method wrap { Lift(weight * 2) } }
         action Lift(weight: number) { needs weight != 46 }
         plan Pack(load + 3)",
        &["load = 20"],
    );
}

#[test]
fn it_solves_arithmetic() {
    let margin = ["coins - price * 2 > 3", "coins - price * 2 < 3"];
    check(&any_of("coins = 21, price = 4", &margin), &["price = 9", "coins = 11"]);
    let health = ["hp / max_hp < 0.25", "hp / max_hp > 0.25"];
    check(&any_of("hp = 70, max_hp = 80", &health), &["hp = 20", "max_hp = 0", "max_hp = 280"]);
    check(&any_of("a = 1, b = 2", &["a + b != 10"]), &["a = 8", "b = 9"]);
    check(&any_of("ours = 9, theirs = 2", &["ours > theirs"]), &["ours = 2", "theirs = 9"]);
    check(
        &any_of("width = 2, height = 3", &["width * height != 42"]),
        &["width = 14", "height = 21"],
    );
}

#[test]
fn it_finds_where_two_equations_meet() {
    check(&any_of("a = 0, b = 0", &["a + b != 100", "a - b != 26"]), &["a = 63, b = 37"]);
}

#[test]
fn it_follows_effects() {
    check(
        "state { coins = 20 } action Pay(price: number) { sets coins -= price }
         plan Pay(4), Pay(4) goal coins >= 0",
        &["coins = 7"],
    );
}

#[test]
fn it_forgets_effects_that_were_rolled_back() {
    check(
        "state { coins = 50 }
         task Buy { method dear { Pay(30), Fail } method cheap { Pay(7) } }
         action Pay(price: number) { sets coins -= price }
         action Fail { needs false }
         plan Buy goal coins != 10",
        &["coins = 17"],
    );
}

#[test]
fn it_follows_indexed_facts() {
    check(
        "type Enemy { orc, elf } state { ammo(Enemy) = 9, target = orc }
         action Duel(enemy: Enemy) { needs ammo(enemy) != 5 }
         plan Duel(target)",
        &["ammo(orc) = 5", "ammo(elf) = 5, target = elf"],
    );
}

#[test]
fn arithmetic_with_no_answer_is_a_gap() {
    check(
        "state { n = 1, each = 0 } action Share { sets each = 12 / (n - 7) } plan Share",
        &["n = 7"],
    );
    check("state { skill = 1 } action Climb costs 9 - skill plan Climb", &["skill = 10"]);
}

#[test]
fn counts_stay_whole_and_are_not_negative() {
    check(&any_of("ammo = 3", &["ammo == 0", "ammo >= 1"]), &[]);
    check(&any_of("ammo = 3", &["ammo * 2 < 3", "ammo * 2 > 3"]), &[]);
    check(&any_of("ammo = 3", &["ammo + 5 > 2"]), &[]);
    check(&any_of("ammo = 3", &["(ammo * 2 + 7) / 2 != 5"]), &[]);
    check(
        &any_of("ammo = 3, clip = 6", &["ammo == 0", "ammo >= 1", "ammo / (clip + 1) > 0.9"]),
        &[],
    );
}

#[test]
fn a_number_goes_negative_or_fractional_if_the_domain_does() {
    check(&any_of("heat = 3", &["heat > -5"]), &["heat = -5"]);
    check(
        "state { fuel = 2 } task Go { method far when fuel >= 1 { Burn } method stay when fuel == 0 {} }
         action Burn { sets fuel -= 0.25 } plan Go",
        &["fuel = 0.5"],
    );
}

#[test]
fn each_range_is_listed_once() {
    let conditions = ["x >= 10 and x < 20", "x > 25 and x != 40", "x > 3 and x < 2"];
    check(&any_of("x = 12, idle = false", &conditions), &["x = 9", "x = 20", "x = 40"]);
    let both = ["x > 5", "y > 5", "x + y > 30"];
    check(&any_of("x = 9, y = 9", &both), &["x = 5, y = 5"]);
    let problem = read(&any_of("a = 20, b = 20", &["a + b != 10"]));
    assert_eq!(finished(&problem, STATES).simplest(GapVerdict::Gap).len(), 1);
}

#[test]
fn it_counts_states_and_names_unused_methods() {
    let problem = read(DOOR);
    let gaps = finished(&problem, STATES);
    assert_eq!(listed(&problem, &gaps, GapVerdict::Gap), ["locked = true, has_key = false"]);
    assert_eq!((gaps.tried(), gaps.count(GapVerdict::Gap), gaps.is_exhaustive()), (12, 2, true));
    let unused = gaps.unused_methods();
    assert_eq!((unused.len(), problem.domain[unused[0].0].name.as_str()), (1, "shout"));
    assert_eq!(gaps.values_tried()[2].1, [0, 1, 2].map(|count| Value::Number(count.into())));

    let sample = finished(&problem, 5);
    assert_eq!((sample.tried(), sample.is_exhaustive()), (5, false));
    let switches =
        finished(&read(&any_of("locked = false, has_key = true", &["not locked", "has_key"])), 4);
    assert_eq!((switches.tried(), switches.is_exhaustive()), (4, true));
}

#[test]
fn a_sample_still_gives_minimal_gaps() {
    let switches: Vec<String> = (0..40).map(|index| format!("s{index} = true")).collect();
    let problem = read(&any_of(&switches.join(", "), &["s3", "s17", "s31"]));
    let gaps = finished(&problem, 200);
    assert!(!gaps.is_exhaustive());
    assert_eq!(listed(&problem, &gaps, GapVerdict::Gap), ["s3 = false, s17 = false, s31 = false"]);
}

#[test]
fn a_recursive_counter_ends_and_does_not_hide_other_thresholds() {
    let problem = read(
        "state { n = 40, sum = 0 }
         task Count { method more when n > 0 { Tick, Count } method done when sum != 77 {} }
         action Tick { sets n -= 1 } plan Count",
    );
    let gaps = finished(&problem, 100_000);
    assert!(gaps.tried() < 200 && !gaps.is_exhaustive(), "{}", gaps.tried());
    assert_eq!(listed(&problem, &gaps, GapVerdict::Gap), ["sum = 77"]);
}

#[test]
fn a_limit_is_not_a_gap() {
    let problem = read(
        "state { stuck = false, n = 0 } action Tick { sets n += 1 }
         task Wait { method done when not stuck {} method again { Tick, Wait } } plan Wait",
    );
    let gaps = finished(&problem, STATES);
    assert_eq!(gaps.count(GapVerdict::Gap), 0);
    assert_eq!(listed(&problem, &gaps, GapVerdict::Unknown), ["stuck = true"]);
}

#[test]
fn facts_that_are_not_varied_make_it_a_sample() {
    let numbers: Vec<String> = (0..=200).map(|index| format!("n{index} = 1")).collect();
    let gaps = finished(&read(&any_of(&numbers.join(", "), &["n200 > 0"])), STATES);
    assert_eq!((gaps.values_tried().len(), gaps.is_exhaustive()), (200, false));
}

#[test]
fn every_step_is_reproducible_and_lists_only_minimal_gaps() {
    let problem = read(&any_of("a = 9, b = 9, p = true, q = true, r = true", &["a + b > 6", "p"]));
    let start = || Gaps::new(Rc::clone(&problem), &Options::default(), 60);
    let (mut first, mut second) = (start(), start());
    while first.step() {
        assert!(second.step());
        assert_eq!(first.values_tried(), second.values_tried());
        assert_eq!(first.simplest(GapVerdict::Gap), second.simplest(GapVerdict::Gap));
        assert!((first.tried()..=60).contains(&first.planned_total()));
        assert_gaps_are_real_and_minimal(&problem, &first, "");
    }
    assert!(first.is_done() && !first.simplest(GapVerdict::Gap).is_empty());
}

fn is_gap(problem: &Rc<Problem>, state: State) -> bool {
    let mut search = Search::from_state(Rc::clone(problem), state, Options::default());
    matches!(search.run(&mut ()), Ok(Outcome::NoPlan) | Err(_))
}

fn assert_gaps_are_real_and_minimal(problem: &Rc<Problem>, gaps: &Gaps, source: &str) {
    for changes in gaps.simplest(GapVerdict::Gap) {
        let is_gap_without = |left_out: Option<&Change>| {
            let mut state = problem.start.clone();
            for change in changes.iter().filter(|&change| Some(change) != left_out) {
                state.set(change.fact.clone(), change.to);
            }
            is_gap(problem, state)
        };
        assert!(is_gap_without(None), "{changes:?} has a plan in\n{source}");
        for change in &changes {
            assert!(!is_gap_without(Some(change)), "{change:?} is needless in\n{source}");
        }
    }
}

/// Whether any state has no plan, among those whose numbers are all in `grid`.
fn grid_has_gap(problem: &Rc<Problem>, grid: &[Number]) -> bool {
    let mut states = vec![problem.start.clone()];
    for fact in problem.domain.facts() {
        let values: Vec<Value> = match problem.domain[fact.variable].kind {
            Kind::Number => grid.iter().copied().map(Value::Number).collect(),
            _ => problem.values_to_try(&fact),
        };
        for state in std::mem::take(&mut states) {
            for &value in &values {
                let mut varied = state.clone();
                varied.set(fact.clone(), value);
                states.push(varied);
            }
        }
    }
    states.into_iter().any(|state| is_gap(problem, state))
}

/// Writes domains whose methods nearly cover every state, so that their gaps are narrow.
struct DomainWriter {
    random: TestRng,
    /// Whether the domain's numbers may end in .5. Otherwise they are all whole.
    has_halves: bool,
}

impl DomainWriter {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.below(options.len())]
    }

    fn number(&mut self) -> String {
        let fraction = if self.has_halves { self.pick(&["", ".5"]) } else { "" };
        format!("{}{fraction}", self.below(8))
    }

    fn starting_number(&mut self) -> String {
        format!("{}{}", self.below(8), if self.has_halves { ".5" } else { "" })
    }

    fn task(&mut self, name: &str, subtasks: &[&str]) -> String {
        let left = self.pick(&[
            "gold",
            "stock(side)",
            "given",
            "gold + given",
            "gold - given * 2",
            "gold + stock(left)",
            "gold * 2 - stock(side)",
            "stock(left) - stock(right)",
            "gold / 2",
            "gold / (stock(side) + 20) * 8",
        ]);
        let number = self.number();
        let right = self.pick(&[&number, &number, &number, "given", "stock(right)"]);
        let (below, above) =
            [("<", ">="), ("<=", ">"), ("!=", "=="), ("<", ">"), ("<", ">")][self.below(5)];
        let other = format!("gold != {}", self.number());
        let fallback =
            self.pick(&["false", "alert", "side == left", &other, "gold >= stock(left)"]);
        let bodies = [(); 2].map(|()| self.pick(subtasks));
        format!(
            "task {name}(given: number) {{
               method low when {left} {below} {right} {{ {} }}
               method high when {left} {above} {right} {{ {} }}
               method fallback when {fallback} {{}}
             }}\n",
            bodies[0], bodies[1]
        )
    }

    fn domain(&mut self) -> String {
        let [gold, stock] = [(); 2].map(|()| self.starting_number());
        let (price, argument) = (self.number(), self.number());
        let outer = self.task(
            "Outer",
            &[
                "",
                "Inner(given + 1)",
                "Pay(given), Inner(gold)",
                "Pay(1), Pay(2), Inner(3)",
                "Turn, Inner(stock(side))",
            ],
        );
        let inner = self.task("Inner", &["", "", "Pay(given)", "Turn"]);
        let needs = self.pick(&["true", "true", "true", "alert or gold != price + 2"]);
        format!(
            "type Side {{ left, right }}
             state {{ gold = {gold}, alert = true, side = left, stock(Side) = {stock} }}
             action Pay(price: number) {{ needs {needs} sets gold -= price, stock(side) += 1 }}
             action Turn {{ sets side = right, gold = gold * 2 + {price}, alert = not alert }}
             {outer}{inner}plan Outer({argument})"
        )
    }
}

#[test]
fn it_finds_a_gap_wherever_exhaustive_search_does() {
    const DOMAINS: usize = 100;
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    let mut writer = DomainWriter { random, has_halves: false };
    let (mut with_hidden_gap, mut without_gap) = (0, 0);
    for index in 0..DOMAINS {
        writer.has_halves = index % 4 == 0;
        let spacing: Number = if writer.has_halves { "0.5" } else { "1" }.parse().unwrap();
        let grid: Vec<Number> =
            (0..10).map(|step| spacing.checked_mul(step.into()).unwrap()).collect();
        let source = writer.domain();
        let problem = read(&source);
        let gaps = finished(&problem, STATES);

        assert_gaps_are_real_and_minimal(&problem, &gaps, &source);
        let simplest = gaps.simplest(GapVerdict::Gap);
        assert_eq!(simplest.is_empty(), gaps.count(GapVerdict::Gap) == 0, "{source}");
        if simplest.is_empty() {
            assert!(!grid_has_gap(&problem, &grid), "a gap was missed in\n{source}");
            without_gap += 1;
        } else if !simplest[0].is_empty() {
            with_hidden_gap += 1;
        }
        for number in simplest.iter().flatten().filter_map(|change| change.to.number()) {
            let is_whole = number.millionths() % Number::ONE.millionths() == 0;
            assert!(writer.has_halves || is_whole, "{number} is not whole in\n{source}");
            assert!(number >= Number::ZERO, "{number} is negative in\n{source}");
        }
    }
    println!("{with_hidden_gap} have a gap away from their own start, and {without_gap} have none");
    assert!(with_hidden_gap > DOMAINS / 4 && without_gap > DOMAINS / 4);
}
