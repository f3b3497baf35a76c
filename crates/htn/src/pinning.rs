//! A problem whose only possible plan is a given list of actions.
//!
//! Planning it finds out whether the methods can lead to that list, and how (Höller, Wichlacz,
//! Bercher and Behnke, 2022). The state gains a position in the list, and an action can be done
//! only if it is the one at that position.

use crate::{
    Action, ActionId, BinaryOp, Call, Effect, EffectOp, Expr, Fact, Kind, Method, MethodId,
    Network, ObjectId, Parameter, Place, Problem, State, Subtask, Task, TaskId, TaskRef, Type,
    TypeId, Value, Variable, VariableId,
};

/// The variables that describe where one action stands in the list.
struct Uses {
    /// A relation over the action's object arguments, true of those that it has anywhere in the
    /// list. This lets the search bind variables early.
    anywhere: VariableId,
    /// A relation over the action's object arguments and two positions. It is true if the action
    /// has those arguments at the first position, and the second position is the next.
    between: VariableId,
    /// For each parameter that is not an object, its value at each position.
    args: Vec<VariableId>,
}

impl Problem {
    /// The same problem, allowing no plan but these `actions`, in this order.
    ///
    /// Every id of this problem means the same in the new one. Each action has two more parameters,
    /// its position and the next, and is wrapped in a new task that binds them. So a plan for the
    /// new problem can be read as a plan for this one.
    pub fn pinned_to(&self, actions: &[Call]) -> Self {
        let mut pinned = self.clone();
        let (domain, first) = (&mut pinned.domain, self.domain.objects.len());
        let position = |index: usize| ObjectId((first + index) as u32);
        domain.objects.extend((0..=actions.len()).map(|index| index.to_string()));
        let objects = (0..=actions.len()).map(position).collect();
        domain.types.push(Type { name: "position".into(), objects });
        let positions = TypeId(domain.types.len() as u32 - 1);
        let at = pinned.add_variable(vec![positions], Kind::Bool);
        pinned.goal.push(read(at, vec![Expr::Value(Value::Object(position(actions.len())))]));

        let networks = pinned.domain.methods.iter_mut().map(|method| &mut method.network);
        for subtask in networks.chain([&mut pinned.network]).flat_map(|own| &mut own.subtasks) {
            if let TaskRef::Action(id) = subtask.task {
                subtask.task = TaskRef::Compound(TaskId(self.domain.tasks.len() as u32 + id.0));
            }
        }
        let ids = (0..self.domain.actions.len() as u32).map(ActionId);
        let uses: Vec<Uses> = ids.map(|id| pinned.wrap_action(id, positions, at)).collect();

        let mut start = State::new(&pinned.domain);
        let mut set = |variable, args: &[ObjectId], value| {
            start.set(Fact { variable, args: args.into() }, value);
        };
        self.start.facts().for_each(|(fact, value)| set(fact.variable, &fact.args, value));
        set(at, &[position(0)], Value::Bool(true));
        for (index, call) in actions.iter().enumerate() {
            let TaskRef::Action(id) = call.task else { continue };
            let (uses, here) = (&uses[id.0 as usize], position(index));
            let objects: Vec<ObjectId> = call.args.iter().filter_map(|arg| arg.object()).collect();
            set(uses.anywhere, &objects, Value::Bool(true));
            let whole = [&objects[..], &[here, position(index + 1)]].concat();
            set(uses.between, &whole, Value::Bool(true));
            let others = call.args.iter().filter(|arg| arg.object().is_none());
            uses.args.iter().zip(others).for_each(|(&own, &value)| set(own, &[here], value));
        }
        pinned.start = start.at_version_zero();
        pinned.allow_route_finding();
        pinned
    }

    fn add_variable(&mut self, parameters: Vec<TypeId>, kind: Kind) -> VariableId {
        let default =
            if kind == Kind::Number { Value::Number(0.into()) } else { Value::Bool(false) };
        self.domain.variables.push(Variable { name: "listed".into(), parameters, kind, default });
        VariableId(self.domain.variables.len() as u32 - 1)
    }

    fn wrap_action(&mut self, id: ActionId, positions: TypeId, at: VariableId) -> Uses {
        let Action { name, parameters, .. } = self.domain[id].clone();
        let count = parameters.len() as u32;
        let (here, next) = (Expr::Local(count), Expr::Local(count + 1));
        let (mut types, mut objects, mut when, mut args) = (vec![], vec![], vec![], vec![]);
        for (local, parameter) in (0..).map(Expr::Local).zip(&parameters) {
            if let Some(own) = parameter.kind.type_id() {
                types.push(own);
                objects.push(local);
            } else {
                let value = self.add_variable(vec![positions], parameter.kind);
                let sides = [read(value, vec![here.clone()]), local];
                when.push(Expr::Binary(BinaryOp::Equal, Box::new(sides)));
                args.push(value);
            }
        }
        let anywhere = self.add_variable(types.clone(), Kind::Bool);
        let between = self.add_variable([types, vec![positions; 2]].concat(), Kind::Bool);
        when.push(read(anywhere, objects.clone()));
        when.push(read(at, vec![here.clone()]));
        when.push(read(between, [objects, vec![here.clone(), next.clone()]].concat()));

        let free = vec![Parameter { name: "position".into(), kind: Kind::Object(positions) }; 2];
        let moving = |to: Expr, holds| Effect {
            place: Place { variable: at, args: vec![to] },
            op: EffectOp::Assign,
            value: Expr::Value(Value::Bool(holds)),
            scope: None,
        };
        let action = &mut self.domain[id];
        make_room_for_two_locals(action);
        action.parameters.extend(free.clone());
        action.needs.push(read(at, vec![here.clone()]));
        action.effects.extend([moving(here, false), moving(next, true)]);

        let passed = (0..count + 2).map(Expr::Local).collect();
        let subtasks =
            vec![Subtask { task: TaskRef::Action(id), args: passed, before: Vec::new() }];
        let task = TaskId(self.domain.tasks.len() as u32);
        let methods = vec![MethodId(self.domain.methods.len() as u32)];
        self.domain.tasks.push(Task { name: name.clone(), parameters, methods });
        self.domain.methods.push(Method { name, task, free, when, network: Network { subtasks } });
        Uses { anywhere, between, args }
    }
}

fn read(variable: VariableId, args: Vec<Expr>) -> Expr {
    Expr::Read(Place { variable, args })
}

/// Renumbers the variables of an action's quantifiers. They come after its parameters, so they move
/// up when two parameters are added.
fn make_room_for_two_locals(action: &mut Action) {
    fn shift(expr: &mut Expr, first: u32) {
        match expr {
            Expr::Local(local) if *local >= first => *local += 2,
            Expr::Quantified(each) => each.binder.local += 2,
            _ => {}
        }
        expr.parts_mut().iter_mut().for_each(|part| shift(part, first));
    }
    let first = action.parameters.len() as u32;
    action.needs.iter_mut().for_each(|need| shift(need, first));
    for effect in &mut action.effects {
        effect.place.args.iter_mut().for_each(|arg| shift(arg, first));
        if let Some(scope) = effect.scope.as_mut().map(std::rc::Rc::make_mut) {
            scope.each.iter_mut().for_each(|binder| binder.local += 2);
            scope.when.iter_mut().for_each(|clause| shift(clause, first));
        }
    }
}
