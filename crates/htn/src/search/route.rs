//! A pass that follows a [`Route`]. It has no choices to go back to, but it tests every condition.

use std::rc::Rc;

use super::{Next, Search};
use crate::{Event, Expr, Fault, NodeId, Observer, Order, TaskRef, routes::Route};

#[derive(Clone, Debug)]
pub(super) struct PlaceOnRoute {
    route: Rc<Route>,
    /// How many of its methods have been used.
    used: usize,
}

impl Search {
    /// Whether the current pass follows a route that the route finder has worked out.
    pub fn is_following_route(&self) -> bool {
        self.route.is_some()
    }

    pub(super) fn start_route(&mut self, route: Rc<Route>, observer: &mut impl Observer) -> Next {
        let next = self.start_again(Event::Restart { order: Order::Shortest }, observer);
        self.route = Some(PlaceOnRoute { route, used: 0 });
        next
    }

    /// Takes the next task of the route.
    #[inline(never)]
    pub(super) fn follow_route(&mut self, observer: &mut impl Observer) -> Result<Next, Fault> {
        let (slot, node) = self.next_on_route();
        if let TaskRef::Action(id) = self.stack.node(node).task {
            return self.try_action(slot, id, observer);
        }
        if let Err(reason) = self.check_depth(node) {
            return Ok(self.prune(node, reason, observer));
        }
        observer.on(|| Event::Open { node });
        Ok(Next::UseMethodOfRoute)
    }

    /// Decomposes the open task as the route says, after testing the method's condition.
    #[inline(never)]
    pub(super) fn use_method_of_route(
        &mut self,
        observer: &mut impl Observer,
    ) -> Result<Next, Fault> {
        let (slot, node) = self.next_on_route();
        let Some(PlaceOnRoute { route, used }) = &mut self.route else {
            unreachable!("a task is only opened in this way on a route");
        };
        let (id, bound) = route.methods[*used].clone();
        *used += 1;
        let (method, locals) = (&self.problem.domain[id], [self.stack.args(node), &bound].concat());
        if let Some(unmet) = Expr::first_unmet(&method.when, &self.state, &locals)? {
            let unmet = Some(unmet.check(&self.state, &locals));
            observer.on(|| Event::Skip { node, method: id, bound, unmet, needed_by: None });
            return Ok(Next::GoBack);
        }
        self.stack.push_subtasks(&self.problem, slot, id, &self.state, &locals)?;
        observer.on(|| Event::Choose {
            node,
            method: id,
            bound,
            met: Expr::check_all(method.condition(), &self.state, &locals),
            foreseen: Vec::new(),
            subtasks: self.stack.subtask_calls(node),
        });
        self.look_ahead.note_subtasks(&self.stack, Some(node), &method.network);
        Ok(Next::TakeNextTask)
    }

    /// A route does unordered tasks in their written order, and finishes each before the next.
    fn next_on_route(&self) -> (usize, NodeId) {
        let slots = self.stack.innermost_ready();
        let slot = slots.min_by_key(|&slot| self.stack.ready()[slot]).unwrap_or(0);
        (slot, self.stack.ready()[slot])
    }
}
