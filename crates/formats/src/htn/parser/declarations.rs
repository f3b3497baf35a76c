//! The rules for everything but expressions.

use planscope_htn::{EffectOp, Preference};

use super::{Parsed, Parser};
use crate::{
    Expected, Mistake,
    htn::{
        lexer::Lexeme,
        syntax::{
            Action, Effect, Entry, Expression, File, Group, Member, Method, Name, Parameter,
            Reference, Task, Test, Type,
        },
    },
};

const DECLARATIONS: [&str; 9] =
    ["type", "enum", "state", "ask", "task", "action", "plan", "goal", "test"];

impl Parser<'_> {
    pub(super) fn file(mut self) -> Parsed<File> {
        let mut file = File::default();
        while self.token.lexeme != Lexeme::End {
            let Some(keyword) = DECLARATIONS.into_iter().find(|keyword| self.at(keyword)) else {
                return Err(self.unexpected(Expected::Declaration));
            };
            self.advance()?;
            match keyword {
                "state" => file.state.extend(self.braced(Self::entry)?),
                "ask" => {
                    let entries = self.braced(Self::entry)?.into_iter();
                    file.state.extend(entries.map(|entry| Entry { is_asked: true, ..entry }));
                }
                "task" => file.tasks.push(self.task()?),
                "action" => file.actions.push(self.action()?),
                "test" => file.tests.push(self.test()?),
                "goal" => self.unbracketed(Self::condition, &mut file.goal)?,
                "plan" if file.plan.is_some() => {
                    return Err(Mistake::Duplicate(keyword.into()).at(self.previous));
                }
                "plan" => file.plan = Some(self.plan()?),
                _ => file.types.push(self.type_declaration()?),
            }
            self.eat(",")?;
        }
        file.end = self.token.span;
        Ok(file)
    }

    fn type_declaration(&mut self) -> Parsed<Type> {
        let (name, parent) = (self.name()?, self.after(":", Self::name)?);
        let objects = if self.at("{") { self.braced(Self::name)? } else { Vec::new() };
        Ok(Type { name, parent, objects })
    }

    fn entry(&mut self) -> Parsed<Entry> {
        let (name, args, kind) =
            (self.name()?, self.arguments(Self::name)?, self.after(":", Self::name)?);
        self.expect("=")?;
        Ok(Entry { name, args, kind, value: self.expression()?, is_asked: false })
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        let name = self.name()?;
        self.expect(":")?;
        Ok(Parameter { name, kind: self.name()? })
    }

    fn task(&mut self) -> Parsed<Task> {
        let mut task = Task {
            name: self.name()?,
            parameters: self.arguments(Self::parameter)?,
            methods: Vec::new(),
        };
        self.enclosed(["{", "}"], |parser| {
            task.methods.push(parser.method()?);
            Ok(())
        })?;
        Ok(task)
    }

    fn method(&mut self) -> Parsed<Method> {
        if !self.eat("method")? {
            return Err(self.unexpected(Expected::Method));
        }
        let (name, free, mut when) = (self.name()?, self.arguments(Self::parameter)?, Vec::new());
        if self.eat("when")? {
            self.unbracketed(Self::condition, &mut when)?;
        }
        let preference = self.after("prefer", Self::preference)?;
        Ok(Method { name, free, when, preference, body: self.group(true)? })
    }

    fn preference(&mut self) -> Parsed<(Preference, Expression)> {
        let preference = match self.spelling() {
            "least" => Preference::Least,
            "most" => Preference::Most,
            _ => return Err(self.unexpected(Expected::Symbol("least / most"))),
        };
        self.advance()?;
        let score = self.expression()?;
        self.eat(",")?;
        Ok((preference, score))
    }

    fn plan(&mut self) -> Parsed<Group> {
        if self.at("{") {
            return self.group(true);
        }
        let (start, mut members) = (self.token.span, Vec::new());
        self.unbracketed(Self::member, &mut members)?;
        Ok(Group { ordered: true, members, span: start.to(self.previous) })
    }

    fn group(&mut self, ordered: bool) -> Parsed<Group> {
        let start = self.token.span;
        let members = self.braced(Self::member)?;
        Ok(Group { ordered, members, span: start.to(self.previous) })
    }

    fn member(&mut self) -> Parsed<Member> {
        let ordered = self.at("ordered");
        if (ordered || self.at("unordered"))
            && self.followed_by(|next| *next == Lexeme::Symbol("{"))
        {
            self.advance()?;
            return self.nested(|parser| parser.group(ordered)).map(Member::Group);
        }
        self.reference().map(Member::Call)
    }

    fn action(&mut self) -> Parsed<Action> {
        let (name, parameters) = (self.name()?, self.arguments(Self::parameter)?);
        let cost = self.after("costs", Self::expression)?;
        let mut action = Action { name, parameters, cost, needs: Vec::new(), effects: Vec::new() };
        if self.at("{") {
            self.enclosed(["{", "}"], |parser| parser.action_part(&mut action))?;
        }
        Ok(action)
    }

    fn action_part(&mut self, action: &mut Action) -> Parsed<()> {
        let assigns = |next: &Lexeme| matches!(next, Lexeme::Symbol("=" | "+=" | "-=" | "("));
        if self.eat("needs")? {
            self.unbracketed(Self::condition, &mut action.needs)
        } else if self.eat("sets")?
            || (!action.effects.is_empty() && self.at_name() && self.followed_by(assigns))
        {
            self.unbracketed(Self::effect, &mut action.effects)
        } else {
            Err(self.unexpected(Expected::ActionPart))
        }
    }

    fn test(&mut self) -> Parsed<Test> {
        let Lexeme::Quoted(text) = self.token.lexeme.clone() else {
            return Err(self.unexpected(Expected::Symbol("\"")));
        };
        let name = Name { text, span: self.token.span };
        let (mut objects, mut given) = (Vec::new(), Vec::new());
        self.advance()?;
        self.expect("{")?;
        // A variable may be called `given` or `expect`. It is told from the keyword by the `=` or
        // `(` that follows it.
        let at_keyword = |parser: &Self, keyword| {
            parser.at(keyword)
                && !parser.followed_by(|next| matches!(next, Lexeme::Symbol("=" | "(")))
        };
        while self.eat("given")? {
            loop {
                if self.followed_by(|next| *next == Lexeme::Symbol("{")) {
                    objects.push((self.name()?, self.braced(Self::name)?));
                } else {
                    given.push(self.entry()?);
                }
                let is_separated = self.eat(",")? || self.token.starts_line;
                let is_last = at_keyword(self, "expect") || at_keyword(self, "given");
                if is_last || !is_separated || !self.at_name() {
                    break;
                }
            }
        }
        self.expect("expect")?;
        let expected = self.expectation()?;
        self.eat(",")?;
        self.expect("}")?;
        Ok(Test { name, objects, given, expected })
    }

    fn expectation(&mut self) -> Parsed<Option<Vec<Reference>>> {
        if self.at("no")
            && self.followed_by(|next| matches!(next, Lexeme::Word(word) if word == "plan"))
        {
            self.advance()?;
            self.advance()?;
            return Ok(None);
        }
        if self.at("{") {
            return self.braced(Self::reference).map(Some);
        }
        let mut actions = vec![self.reference()?];
        while (self.eat(",")? || self.token.starts_line) && self.at_name() {
            actions.push(self.reference()?);
        }
        Ok(Some(actions))
    }

    pub(super) fn effect(&mut self) -> Parsed<Effect> {
        let place = self.reference()?;
        let op = match self.spelling() {
            "=" => EffectOp::Assign,
            "+=" => EffectOp::Increase,
            "-=" => EffectOp::Decrease,
            "==" => return Err(Mistake::Misspelt { found: "==", instead: "=" }.at(self.token.span)),
            _ => return Err(self.unexpected(Expected::Assignment)),
        };
        self.advance()?;
        Ok(Effect { place, op, value: self.expression()? })
    }

    pub(super) fn condition(&mut self) -> Parsed<Expression> {
        let condition = self.expression()?;
        if self.at("=") {
            return Err(Mistake::Misspelt { found: "=", instead: "==" }.at(self.token.span));
        }
        Ok(condition)
    }

    /// Reads items separated by commas, with no brackets round them. A trailing comma is allowed.
    pub(super) fn unbracketed<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Parsed<T>,
        items: &mut Vec<T>,
    ) -> Parsed<()> {
        loop {
            items.push(item(self)?);
            if !self.eat(",")?
                || self.token.lexeme == Lexeme::End
                || ["{", "}", "needs", "sets"].contains(&self.spelling())
            {
                return Ok(());
            }
            if self.at_declaration() || self.at_preference() {
                return Ok(());
            }
        }
    }

    /// Whether a preference starts here. A variable may be called `prefer`, but it is never
    /// followed by `least` or `most`.
    fn at_preference(&self) -> bool {
        self.at("prefer")
            && self.followed_by(
                |next| matches!(next, Lexeme::Word(word) if word == "least" || word == "most"),
            )
    }

    /// Whether the current word starts a declaration, rather than being a name that is spelt like a
    /// keyword.
    fn at_declaration(&self) -> bool {
        let declares = |next: &Lexeme| match next {
            Lexeme::Quoted(_) => true,
            _ if self.at("test") => false,
            // In `when near, ask { Talk }`, `ask` is a variable and the braces hold subtasks. An
            // `ask` block differs in having an `=` before its `}`.
            _ if self.at("ask") => *next == Lexeme::Symbol("{") && self.assigns_before_brace(),
            Lexeme::Word(word) => word != "and" && word != "or",
            other => *other == Lexeme::Symbol("{"),
        };
        DECLARATIONS.contains(&self.spelling()) && self.followed_by(declares)
    }
}
