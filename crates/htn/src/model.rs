//! The one model that every file format is read into. Names are interned as ids.

use std::ops::{Index, IndexMut};

use crate::{Expr, Number, Place, State};

macro_rules! ids {
    ($($id:ident => $table:ident: $item:ty,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u32);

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

ids! {
    TypeId => types: Type,
    ObjectId => objects: String,
    VariableId => variables: Variable,
    TaskId => tasks: Task,
    MethodId => methods: Method,
    ActionId => actions: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Bool(bool),
    Number(Number),
    Object(ObjectId),
}

impl Value {
    pub fn number(self) -> Option<Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// What a variable or parameter may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Number,
    Object(TypeId),
}

#[derive(Clone, Debug)]
pub struct Type {
    pub name: String,
    /// Its own objects and those of its subtypes, in declaration order.
    pub objects: Vec<ObjectId>,
}

/// A state variable: one value for each combination of arguments.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub parameters: Vec<TypeId>,
    pub kind: Kind,
    pub default: Value,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Kind,
}

/// A compound task. Its methods are in order of preference.
#[derive(Clone, Debug)]
pub struct Task {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub methods: Vec<MethodId>,
}

/// One way to carry out a task. Its locals are the task's parameters, then `free`.
#[derive(Clone, Debug)]
pub struct Method {
    pub name: String,
    pub task: TaskId,
    /// Variables that the planner binds to objects.
    pub free: Vec<Parameter>,
    /// Clauses that must all hold.
    pub when: Vec<Expr>,
    pub network: Network,
}

/// A primitive task.
#[derive(Clone, Debug)]
pub struct Action {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// Clauses that must all hold.
    pub needs: Vec<Expr>,
    pub effects: Vec<Effect>,
    pub cost: Expr,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub place: Place,
    pub op: EffectOp,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectOp {
    Assign,
    Increase,
    Decrease,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskRef {
    Compound(TaskId),
    Action(ActionId),
}

#[derive(Clone, Debug)]
pub struct Subtask {
    pub task: TaskRef,
    pub args: Vec<Expr>,
    /// Positions of the subtasks that must wait for this one. All come later in the network.
    pub before: Vec<u32>,
}

/// Subtasks and the order among them, listed in an order that respects it.
#[derive(Clone, Debug, Default)]
pub struct Network {
    pub subtasks: Vec<Subtask>,
}

impl Network {
    pub fn is_totally_ordered(&self) -> bool {
        let all_but_last = &self.subtasks[..self.subtasks.len().saturating_sub(1)];
        (1..).zip(all_but_last).all(|(next, subtask)| subtask.before.contains(&next))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Domain {
    pub types: Vec<Type>,
    pub objects: Vec<String>,
    pub variables: Vec<Variable>,
    pub tasks: Vec<Task>,
    pub methods: Vec<Method>,
    pub actions: Vec<Action>,
}

impl Domain {
    pub fn name_of(&self, task: TaskRef) -> &str {
        match task {
            TaskRef::Compound(id) => &self[id].name,
            TaskRef::Action(id) => &self[id].name,
        }
    }

    pub fn parameters_of(&self, task: TaskRef) -> &[Parameter] {
        match task {
            TaskRef::Compound(id) => &self[id].parameters,
            TaskRef::Action(id) => &self[id].parameters,
        }
    }

    /// The objects that a parameter of this kind ranges over.
    pub fn objects_of(&self, kind: Kind) -> &[ObjectId] {
        match kind {
            Kind::Object(id) => &self[id].objects,
            Kind::Bool | Kind::Number => &[],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub domain: Domain,
    pub start: State,
    /// The tasks to plan.
    pub network: Network,
    /// Clauses that must hold after the last action.
    pub goal: Vec<Expr>,
}
