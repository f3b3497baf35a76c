use std::{cell::Cell, rc::Rc};

use planscope_agents::{Agent, Operators, Policy, Status, Underway};
use planscope_formats::{Notation, htn};
use planscope_htn::Value;

fn place_of(bush: &str) -> i32 {
    if bush == "holly" { 9 } else { -3 }
}

struct Body(Rc<Cell<i32>>);

impl Operators for Body {
    fn run(&mut self, action: &Underway) -> Status {
        let (x, bush) = (&self.0, action.object(0).unwrap());
        let gap = place_of(bush) - x.get();
        if action.name() == "Eat" {
            println!("Eating at the {bush}");
        }
        x.set(x.get() + gap.signum());
        if gap == 0 { Status::Success } else { Status::Running }
    }
}

fn main() {
    let text = include_str!("forager.htn");
    let problem = htn::read(text).unwrap().problem;
    let bush = Notation::new(&problem.domain).find_type("Bush");
    let bushes = ["holly", "bramble"].map(|own| (bush.unwrap(), own));
    let problem = htn::with_objects(&problem, &bushes).unwrap();

    let x = Rc::new(Cell::new(0));
    let mut body = Body(Rc::clone(&x));
    let mut agent = Agent::new(problem.into(), Policy::default());
    agent.set_answers(move |domain, fact| {
        let gap = place_of(&domain[fact.args[0]]) - x.get();
        Some(Value::Number(gap.abs().into()))
    });
    for _frame in 0..20 {
        agent.tick(&mut body).unwrap();
    }
}
