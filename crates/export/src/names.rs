//! A domain's names as C# identifiers, and its expressions as C#.

use std::{collections::BTreeSet, fmt::Write};

use planscope_htn::{
    BinaryOp, Domain, Expr, Function, Kind, Parameter, Place, Problem, TypeId, Value,
};

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const continue decimal default \
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int \
    interface internal is lock long namespace new null object operator out override params private protected public \
    readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof \
    uint ulong unchecked unsafe ushort using virtual void volatile while var yield await record file required scoped \
    __arglist __makeref __reftype __refvalue";
/// The identifiers that the exported file itself declares or uses, and so a domain's names may not.
const TAKEN: &str = "Action Agent All Array Compound Copy CultureInfo DefaultSearch Domain Equals Finalize Func GetHashCode \
    GetType Goal IEnumerable IEnumerator IOperators Job List MemberwiseClone Methods Outcome Planner Primitive \
    ReferenceEquals Result Root Same Search Stack State Status System ToString next now operators other value__ \
    AddObjectOfType AdoptObjects AnswerLog CopyFactsFrom DecisionLink DeclaredType DeclaredVariable DomainIndex ForgetFactsOf \
    GameAnswers HashOfFacts IGameAnswers NameOfObject ObjectList PendingRemovals RemoveObject ReplaceEachVariable ShallowCopy";
/// Unity itself calls any method of a component that has one of these names, whatever its return
/// type. So a method that the game writes must not have one.
const UNITY_MESSAGES: &str = "Awake FixedUpdate LateUpdate OnAnimatorIK OnAnimatorMove OnApplicationFocus OnApplicationPause \
    OnApplicationQuit OnAudioFilterRead OnBecameInvisible OnBecameVisible OnCollisionEnter OnCollisionEnter2D OnCollisionExit \
    OnCollisionExit2D OnCollisionStay OnCollisionStay2D OnControllerColliderHit OnDestroy OnDisable OnDrawGizmos \
    OnDrawGizmosSelected OnEnable OnGUI OnJointBreak OnJointBreak2D OnMouseDown OnMouseDrag OnMouseEnter OnMouseExit OnMouseOver \
    OnMouseUp OnMouseUpAsButton OnParticleCollision OnParticleSystemStopped OnParticleTrigger OnParticleUpdateJobScheduled \
    OnPostRender OnPreCull OnPreRender OnRenderImage OnRenderObject OnTransformChildrenChanged OnTransformParentChanged \
    OnTriggerEnter OnTriggerEnter2D OnTriggerExit OnTriggerExit2D OnTriggerStay OnTriggerStay2D OnValidate OnWillRenderObject \
    Reset Start Update";

/// Makes a name safe for C#. A name that is taken, such as `int`, gains an underscore. So do `int_`
/// and `int__`, so that two names never come out the same.
fn escaped(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    // C# has no identifiers beyond the Basic Multilingual Plane.
    let mut safe = name.chars().fold(String::new(), |mut safe, letter| {
        _ = if letter.len_utf16() == 1 && letter != '·' {
            safe.write_char(letter)
        } else {
            write!(safe, "_u{:X}", u32::from(letter))
        };
        safe
    });
    if is_taken(name.trim_end_matches('_')) {
        safe.push('_');
    }
    safe
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split_whitespace().any(|word| word == name)
}

pub fn identifier(name: &str) -> String {
    escaped(name, |stem| {
        is_keyword(stem) || TAKEN.split_whitespace().any(|word| word.trim_end_matches('_') == stem)
    })
}

/// Tables of a domain's types, built once so that writing a name does not need a pass over them
/// all.
pub struct TypeIndex<'a> {
    /// The names of the types, without any underscores at the end.
    stems: BTreeSet<&'a str>,
    /// For each object, the first type that contains it.
    owners: Vec<Option<TypeId>>,
}

impl<'a> TypeIndex<'a> {
    pub fn of(domain: &'a Domain) -> Self {
        let mut index = Self { stems: BTreeSet::new(), owners: vec![None; domain.objects.len()] };
        for (id, declared) in (0..).map(TypeId).zip(&domain.types) {
            index.stems.insert(declared.name.trim_end_matches('_'));
            for object in &declared.objects {
                index.owners[object.0 as usize].get_or_insert(id);
            }
        }
        index
    }
}

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub namespace: &'a str,
    pub problem: &'a Problem,
    pub domain: &'a Domain,
    /// The parameters and free variables in scope.
    pub locals: &'a [Parameter],
    pub types: &'a TypeIndex<'a>,
}

impl<'a> Names<'a> {
    pub fn new(namespace: &'a str, problem: &'a Problem, types: &'a TypeIndex) -> Self {
        Self { namespace, problem, domain: &problem.domain, locals: &[], types }
    }

    /// The identifier of a method that the game writes: an operator, or an answer.
    pub fn games_method(self, name: &str) -> String {
        let is_message =
            UNITY_MESSAGES.split_whitespace().any(|word| word == name.trim_end_matches('_'));
        self.member(name) + if is_message { "_" } else { "" }
    }

    /// The identifier of a task, action, variable or parameter. It gains an underscore if a type
    /// has the same name, as it would otherwise hide that type.
    pub fn member(self, name: &str) -> String {
        let hides = self.types.stems.contains(name.trim_end_matches('_'));
        identifier(name) + if hides { "_" } else { "" }
    }

    /// A type's topmost ancestor. Only those types become enums, each with the objects of all its
    /// descendants.
    pub fn family(self, id: TypeId) -> TypeId {
        if self.problem.takes_objects() {
            return self.problem.lineage(id).last().unwrap_or(id);
        }
        // Other problems, such as those built by hand, do not record a type's parent. So the
        // ancestor is taken to be the first type that contains this type's first object.
        let Some(first) = self.domain[id].objects.first() else { return id };
        self.types.owners[first.0 as usize].unwrap_or(id)
    }

    pub fn kind(self, kind: Kind) -> String {
        match kind {
            Kind::Bool => "bool".into(),
            Kind::Number => "decimal".into(),
            Kind::Object(id) => identifier(&self.domain[self.family(id)].name),
        }
    }

    /// The identifier of an object. As a member of an enum it can clash only with a keyword,
    /// which `@` escapes, or with the enum's own `value__`.
    pub fn object(name: &str) -> String {
        format!(
            "{}{}",
            if is_keyword(name) { "@" } else { "" },
            escaped(name, |stem| stem == "value" && name.starts_with("value__"))
        )
    }

    pub fn value(self, value: Value) -> String {
        match value {
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => format!("{number}m"),
            Value::Object(object) => {
                let family = self.types.owners[object.0 as usize];
                let family = identifier(family.map_or("", |id| &self.domain[id].name));
                format!("{family}.{}", Self::object(&self.domain[object]))
            }
        }
    }

    pub fn place(self, state: &str, place: &Place) -> String {
        let indices: Vec<String> =
            place.args.iter().map(|arg| format!("(int){}", self.operand(arg))).collect();
        let indices =
            if indices.is_empty() { String::new() } else { format!("[{}]", indices.join(", ")) };
        format!("{state}{}{indices}", self.member(&self.domain[place.variable].name))
    }

    pub fn all(self, clauses: &[Expr]) -> String {
        let clause = |expr| {
            if clauses.len() > 1 && matches!(expr, &Expr::Or(_)) {
                self.operand(expr)
            } else {
                self.expr(expr)
            }
        };
        if clauses.is_empty() {
            "true".into()
        } else {
            clauses.iter().map(clause).collect::<Vec<_>>().join(" && ")
        }
    }

    pub fn expr(self, expr: &Expr) -> String {
        match expr {
            Expr::Value(value) => self.value(*value),
            Expr::Local(index) => self.member(&self.locals[*index as usize].name),
            Expr::Read(place) => self.read(place),
            Expr::Not(inner) => format!("!{}", self.operand(inner)),
            Expr::And(parts) => self.all(parts),
            Expr::Or(parts) => {
                parts.iter().map(|part| self.expr(part)).collect::<Vec<_>>().join(" || ")
            }
            Expr::Binary(op, sides) => {
                let sign = ["==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/"][*op as usize];
                let text =
                    format!("{} {sign} {}", self.operand(&sides[0]), self.operand(&sides[1]));
                if needs_rounding(*op) { format!("Planner.Trim({text})") } else { text }
            }
            Expr::Is(..) | Expr::Quantified(_) => {
                unreachable!("refused before any code is written")
            }
        }
    }

    fn read(self, place: &Place) -> String {
        let args = || place.args.iter().map(|arg| self.expr(arg));
        let folded = |name: &str| {
            args()
                .reduce(|left, right| format!("System.Math.{name}({left}, {right})"))
                .unwrap_or_default()
        };
        match place.function() {
            Some(Function::Min) => folded("Min"),
            Some(Function::Max) => folded("Max"),
            Some(Function::Abs) => format!("System.Math.Abs({})", args().collect::<String>()),
            // A preference always holds.
            Some(_) => "true".into(),
            None if self.problem.start.is_asked(place.variable) => {
                let name = self.member(&self.domain[place.variable].name);
                format!("now.{name}({})", args().collect::<Vec<_>>().join(", "))
            }
            None => self.place("now.", place),
        }
    }

    fn operand(self, expr: &Expr) -> String {
        match expr {
            Expr::Binary(op, _) if needs_rounding(*op) => self.expr(expr),
            Expr::And(_) | Expr::Or(_) | Expr::Binary(..) => format!("({})", self.expr(expr)),
            _ => self.expr(expr),
        }
    }
}

fn needs_rounding(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::Multiply | BinaryOp::Divide)
}
