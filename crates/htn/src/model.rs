//! The one model that every file format is read into. Names are interned as ids.

use std::{
    ops::{Index, IndexMut},
    rc::Rc,
    sync::LazyLock,
};

use crate::{
    ActionId, Expr, Function, Kind, MethodId, Number, ObjectId, Place, Preference, Scope, Sort,
    TaskId, TypeId, Value, VariableId,
};

macro_rules! index_by {
    ($($id:ident => $table:ident: $item:ty,)*) => {$(
        impl Index<$id> for Domain {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Domain {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

index_by! {
    TypeId => types: Type,
    ObjectId => objects: String,
    TaskId => tasks: Task,
    MethodId => methods: Method,
    ActionId => actions: Action,
}

/// Each [`Function`] as a variable, so that any [`Place`] can be looked up in its domain.
static FUNCTIONS: LazyLock<[Variable; Function::ALL.len()]> = LazyLock::new(|| {
    Function::ALL.map(|function| {
        let (kind, default) = match function {
            Function::Prefer(_) => (Kind::Bool, Value::Bool(true)),
            _ => (Kind::Number, Value::Number(Number::ZERO)),
        };
        Variable { name: function.name().into(), parameters: Vec::new(), kind, default }
    })
});

impl Index<VariableId> for Domain {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        self.variables.get(id.0 as usize).unwrap_or_else(|| &FUNCTIONS[Function::position(id)])
    }
}

impl IndexMut<VariableId> for Domain {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.variables[id.0 as usize]
    }
}

/// A named set of objects.
#[derive(Clone, Debug)]
pub struct Type {
    /// As it was declared.
    pub name: String,
    /// Its own objects and those of its subtypes, in declaration order, which is also order of id.
    pub objects: Vec<ObjectId>,
}

impl Type {
    /// Whether the object is of this type, or of one of its subtypes.
    pub fn contains(&self, object: ObjectId) -> bool {
        // Objects of one type are usually declared together, and then no search is needed.
        let guess = self.objects.first().map_or(0, |first| object.0.wrapping_sub(first.0));
        self.objects.get(guess as usize) == Some(&object)
            || self.objects.binary_search(&object).is_ok()
    }
}

/// A state variable: one value for each combination of arguments.
#[derive(Clone, Debug)]
pub struct Variable {
    /// As it was declared.
    pub name: String,
    /// The type of each argument.
    pub parameters: Vec<TypeId>,
    /// What each of its facts holds.
    pub kind: Kind,
    /// The value of every fact that has not been set to anything else.
    pub default: Value,
}

/// An input of a task or an action, or a free variable of a method.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// As it was declared.
    pub name: String,
    /// What it may hold.
    pub kind: Kind,
}

/// A compound task, which is done by choosing one of its methods.
#[derive(Clone, Debug)]
pub struct Task {
    /// As it was declared.
    pub name: String,
    /// What each use of the task must pass it.
    pub parameters: Vec<Parameter>,
    /// In order of preference. A method that is not listed here is never tried.
    pub methods: Vec<MethodId>,
}

/// One way to carry out a task. Its locals are the task's parameters, then `free`.
#[derive(Clone, Debug)]
pub struct Method {
    /// As it was declared. Methods of different tasks may share one.
    pub name: String,
    /// The task that it carries out.
    pub task: TaskId,
    /// Variables that the planner binds to objects.
    pub free: Vec<Parameter>,
    /// Its [condition](Self::condition), and then its [preference](Self::preference) if it has one.
    pub when: Vec<Expr>,
    /// The subtasks that replace the task.
    pub network: Network,
}

impl Method {
    /// The clauses that must all hold.
    pub fn condition(&self) -> &[Expr] {
        &self.when[..self.when.len() - usize::from(self.preference().is_some())]
    }

    /// Which of its bindings it tries first, and the expression that scores each.
    pub fn preference(&self) -> Option<(Preference, &Expr)> {
        let Expr::Read(place) = self.when.last()? else { return None };
        let Function::Prefer(preference) = place.function()? else { return None };
        Some((preference, place.args.first()?))
    }
}

/// A primitive task, which goes into the plan as it is. Its locals are its parameters.
#[derive(Clone, Debug)]
pub struct Action {
    /// As it was declared.
    pub name: String,
    /// What each use of the action must pass it.
    pub parameters: Vec<Parameter>,
    /// Clauses that must all hold just before it.
    pub needs: Vec<Expr>,
    /// What it changes. Each reads the state as it was before the action.
    pub effects: Vec<Effect>,
    /// Worked out in the state before the action. It must not be negative.
    pub cost: Expr,
}

/// One change that an action makes to the state.
#[derive(Clone, Debug)]
pub struct Effect {
    /// The fact to change.
    pub place: Place,
    /// What to do to it with `value`.
    pub op: EffectOp,
    /// The new value, or the amount to add or subtract.
    pub value: Expr,
    /// With `None`, the effect happens exactly once.
    pub scope: Option<Rc<Scope>>,
}

/// How an effect combines its value with the fact's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectOp {
    /// `=`
    Assign,
    /// `+=`
    Increase,
    /// `-=`
    Decrease,
}

/// Either kind of task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskRef {
    /// A task that has methods.
    Compound(TaskId),
    /// A primitive task.
    Action(ActionId),
}

/// One use of a task in a network.
#[derive(Clone, Debug)]
pub struct Subtask {
    /// The task to do.
    pub task: TaskRef,
    /// One for each of its parameters. They are worked out when the method is chosen.
    pub args: Vec<Expr>,
    /// Positions of the subtasks that must wait for this one. All come later in the network.
    pub before: Vec<u32>,
}

/// Subtasks, and the constraints on their order.
#[derive(Clone, Debug, Default)]
pub struct Network {
    /// Each comes after every subtask that it must wait for.
    pub subtasks: Vec<Subtask>,
}

impl Network {
    /// Whether each subtask must come directly before the next, so that there is only one order.
    pub fn is_totally_ordered(&self) -> bool {
        let all_but_last = &self.subtasks[..self.subtasks.len().saturating_sub(1)];
        (1..).zip(all_but_last).all(|(next, subtask)| subtask.before.contains(&next))
    }

    /// The subtasks that are compound, as indices into the domain's tasks.
    pub(crate) fn compound_subtasks(&self) -> impl Iterator<Item = usize> {
        self.subtasks.iter().filter_map(|subtask| {
            if let TaskRef::Compound(id) = subtask.task { Some(id.0 as usize) } else { None }
        })
    }
}

/// What there is in a world, and how things can be done in it.
///
/// Index it with an id to get that entry. Indexing panics if the id is from a larger domain.
#[derive(Clone, Debug, Default)]
pub struct Domain {
    /// Indexed by [`TypeId`].
    pub types: Vec<Type>,
    /// The objects' names, indexed by [`ObjectId`].
    pub objects: Vec<String>,
    /// Indexed by [`VariableId`].
    pub variables: Vec<Variable>,
    /// The compound tasks, indexed by [`TaskId`].
    pub tasks: Vec<Task>,
    /// The methods of all tasks, indexed by [`MethodId`].
    pub methods: Vec<Method>,
    /// Indexed by [`ActionId`].
    pub actions: Vec<Action>,
}

impl Domain {
    /// The declared name of a task or an action.
    pub fn name_of(&self, task: TaskRef) -> &str {
        match task {
            TaskRef::Compound(id) => &self[id].name,
            TaskRef::Action(id) => &self[id].name,
        }
    }

    /// The parameters of a task or an action.
    pub fn parameters_of(&self, task: TaskRef) -> &[Parameter] {
        match task {
            TaskRef::Compound(id) => &self[id].parameters,
            TaskRef::Action(id) => &self[id].parameters,
        }
    }

    /// The objects that a parameter of this kind ranges over. A boolean or a number has none.
    pub fn objects_of(&self, kind: Kind) -> &[ObjectId] {
        kind.type_id().map_or(&[], |id| &self[id].objects)
    }

    /// In how many ways a method's free variables can be bound, before its condition is tested.
    pub fn bindings_of(&self, method: &Method) -> usize {
        let counts = method.free.iter().map(|free| self.objects_of(free.kind).len());
        counts.fold(1, usize::saturating_mul)
    }

    /// One of a method's locals: its task's parameters, then its free variables.
    pub(crate) fn local<'a>(&'a self, method: &'a Method, local: u32) -> &'a Parameter {
        let given = &self[method.task].parameters;
        given.get(local as usize).unwrap_or_else(|| &method.free[local as usize - given.len()])
    }

    /// The methods that some task lists. A caller may have taken others off their task's list.
    pub(crate) fn methods_in_use(&self) -> impl Iterator<Item = &Method> {
        self.tasks.iter().flat_map(|task| &task.methods).map(|&id| &self[id])
    }

    pub(crate) fn action_refs(&self) -> impl Iterator<Item = TaskRef> {
        (0..self.actions.len() as u32).map(|id| TaskRef::Action(ActionId(id)))
    }

    /// The compound tasks, then the actions.
    pub fn task_refs(&self) -> impl Iterator<Item = TaskRef> {
        (0..self.tasks.len() as u32)
            .map(|id| TaskRef::Compound(TaskId(id)))
            .chain(self.action_refs())
    }
}

impl Sort {
    /// The type with the objects that it has in `domain`.
    pub fn of(domain: &Domain, id: TypeId) -> Self {
        Self { id, objects: domain[id].objects.as_slice().into() }
    }
}
