//! The smallest changes to a starting state that would give a plan.

use std::rc::Rc;

use planscope_formats::{Notation, htn::read};
use planscope_htn::{Options, Repairs};

fn repairs(source: &str) -> Vec<String> {
    let problem = Rc::new(read(source).unwrap().problem);
    let mut repairs = Repairs::new(Rc::clone(&problem), &Options::default());
    while repairs.step() {}
    let notation = Notation::new(&problem.domain);
    let changes = repairs.found().iter().flatten();
    changes
        .map(|own| format!("{} = {}", notation.fact(&own.fact), notation.value(own.to)))
        .collect()
}

#[test]
fn a_number_is_tried_at_the_starting_value_of_a_fact_that_it_is_compared_with() {
    let source = "type Door { red, blue } state { key = 0, lock(Door) = 3, lock(blue) = 40 }
        action Open(d: Door) { needs key == lock(d) } plan Open(blue)";
    assert_eq!(repairs(source), ["key = 40", "lock(blue) = 0"]);
}

#[test]
fn a_number_in_the_billions_is_moved_no_further_than_it_has_to_be() {
    let source =
        "state { gold = 0 } action Pay { needs gold >= 3000000000 sets gold -= 3000000000 }
        plan Pay, Pay";
    assert_eq!(repairs(source), ["gold = 6000000000"]);
}
