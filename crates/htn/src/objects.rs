//! Objects that a game supplies, on top of those that its domain declares.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{Call, Domain, Fact, ObjectId, Problem, State, TypeId, Value, state::LeftToGame};

impl Problem {
    /// Whether a game can supply objects to it. Its starting state must come from
    /// [`State::for_game`].
    pub fn takes_objects(&self) -> bool {
        self.start.left_to_game.is_some()
    }

    /// A type, and then each of its ancestors. The ancestors are known only if the problem [takes
    /// objects](Self::takes_objects).
    pub fn lineage(&self, id: TypeId) -> impl Iterator<Item = TypeId> {
        let parent = |id: &TypeId| self.start.left_to_game.as_ref()?.parents[id.0 as usize];
        std::iter::successors(Some(id), parent)
    }

    /// The objects that have been supplied, each with its own type. They follow the declared ones,
    /// type by type.
    pub fn supplied_objects(&self) -> Vec<(TypeId, &str)> {
        let types =
            self.start.left_to_game.as_ref().map_or(&[][..], |left_to_game| &left_to_game.supplied);
        let names = &self.domain.objects[self.domain.objects.len() - types.len()..];
        types.iter().copied().zip(names.iter().map(String::as_str)).collect()
    }

    /// The same problem, with these objects in place of any that were supplied before. No two
    /// objects may have the same name. Returns `None` if it [takes](Self::takes_objects) none.
    pub fn with_objects(&self, supplied: &[(TypeId, &str)]) -> Option<Self> {
        let (left_to_game, mut problem) = (self.start.left_to_game.as_ref()?, self.clone());
        let (domain, declared) =
            (&mut problem.domain, self.domain.objects.len() - left_to_game.supplied.len());
        domain.objects.truncate(declared);
        for own in &mut domain.types {
            own.objects.retain(|object| (object.0 as usize) < declared);
        }
        let mut by_type = vec![Vec::new(); domain.types.len()];
        for &(id, name) in supplied {
            by_type[id.0 as usize].push(name);
        }
        let mut supplied = Vec::new();
        for (id, names) in (0..).map(TypeId).zip(by_type) {
            for name in names {
                let object = ObjectId(domain.objects.len() as u32);
                domain.objects.push(name.into());
                self.lineage(id).for_each(|owner| domain[owner].objects.push(object));
                supplied.push(id);
            }
        }
        let left_to_game = Rc::new(LeftToGame { supplied, ..LeftToGame::clone(left_to_game) });
        problem.start = State::leaving_to_game(domain, Some(left_to_game));
        problem.start = Renumbering::between(&self.domain, domain).state(&self.start, &problem);
        Some(problem)
    }
}

/// The new id of each object, after a domain's supplied objects have changed.
#[derive(Clone, Debug)]
pub struct Renumbering(Vec<Option<ObjectId>>);

impl Renumbering {
    /// Objects are matched by name.
    pub fn between(old: &Domain, new: &Domain) -> Self {
        let ids: FxHashMap<&String, ObjectId> =
            new.objects.iter().zip((0..).map(ObjectId)).collect();
        Self(old.objects.iter().map(|name| ids.get(name).copied()).collect())
    }

    /// The value with its object's new id. `None` if it is an object that has been removed.
    pub fn value(&self, value: Value) -> Option<Value> {
        value.object().map_or(Some(value), |object| self.0[object.0 as usize].map(Value::Object))
    }

    /// The call with its arguments' new ids. `None` if any of them has been removed.
    pub fn call(&self, call: &Call) -> Option<Call> {
        let args = call.args.iter().map(|&arg| self.value(arg)).collect::<Option<_>>()?;
        Some(Call { task: call.task, args })
    }

    /// The same facts in a state of the `new` problem. Those about a removed object are dropped,
    /// and one that held such an object goes back to its variable's default.
    pub fn state(&self, old: &State, new: &Problem) -> State {
        let mut state = State::leaving_to_game(&new.domain, new.start.left_to_game.clone());
        for (Fact { variable, args }, value) in old.facts() {
            let args = args.iter().map(|arg| self.0[arg.0 as usize]).collect::<Option<_>>();
            if let Some((args, value)) = args.zip(self.value(value)) {
                state.set(Fact { variable, args }, value);
            }
        }
        state.at_version_zero()
    }
}
