//! Checks an HTML page: that its figures open, and that what its prose says of them is true.

mod markup;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use planscope_figure::Figure;
use planscope_formats::Pair;
use planscope_spec::{
    Spec,
    address::{beside, is_address, spec_beside},
};
use scraper::{ElementRef, Html};

use self::markup::{all, inline_text, is_json, query_of, quoted, slip_in};
use crate::{
    check::{Check, Failure, claim_about, claims_of_answers},
    library::Library,
};

/// Something that a page uses, which has checks of its own.
pub(crate) enum Used {
    File(String),
    /// A spec that names the scenario, and holds the domain that the figure gives it, if any.
    Scenario(Spec),
}

struct Page<'a> {
    address: &'a str,
    library: &'a Library,
    /// The opening spec of each figure that has an id. `None` if only a browser can run it.
    figures: BTreeMap<&'a str, Option<Spec>>,
    checks: Vec<Check>,
    used: Vec<Used>,
}

pub(crate) fn checks(address: &str, text: &str, library: &Library) -> (Vec<Check>, Vec<Used>) {
    let html = Html::parse_document(text);
    let root = html.root_element();
    let mut page =
        Page { address, library, figures: BTreeMap::new(), checks: Vec::new(), used: Vec::new() };
    for element in root.descendent_elements() {
        page.checks.extend(slip_in(element).map(|slip| Check {
            name: format!("<{}>", element.value().name()),
            outcome: Err(Failure::because(slip)),
        }));
    }
    for script in all(root, "script") {
        if let Some(name) = script.attr("data-file") {
            library.insert(&beside(address, name), &script.text().collect::<String>());
        }
    }
    for (number, figure) in (1..).zip(all(root, "planscope-figure")) {
        page.figure(figure, number);
    }
    for phrase in all(root, "planscope-try") {
        page.prose(phrase, "phrase", Page::phrase);
    }
    for prediction in all(root, "planscope-think") {
        page.prose(prediction, "prediction", Page::prediction);
    }
    for (kind, attribute, folder) in
        [("quiz", "quiz", "quizzes"), ("challenge", "name", "challenges")]
    {
        for (number, element) in (1..).zip(all(root, &format!("planscope-{kind}"))) {
            let shipped = element.attr(attribute).filter(|&name| name != "practice");
            let file = page.own_file(element, &format!("{kind}-{number}.json"));
            let file = file.or(shipped.map(|name| format!("{folder}/en/{name}.json")));
            page.used.extend(file.map(Used::File));
        }
    }
    (page.checks, page.used)
}

impl<'a> Page<'a> {
    /// Gives a text that is written in the page an address, so that it can be read like any file.
    fn inline(&self, name: &str, text: &str) -> String {
        let address = format!("{}#{name}", self.address);
        self.library.insert(&address, text);
        address
    }

    /// The address of an element's `src`, or of the text that it holds.
    fn own_file(&self, element: ElementRef, name: &str) -> Option<String> {
        let src = element.attr("src").map(|src| beside(self.address, src));
        src.or_else(|| Some(self.inline(name, &inline_text(element).next()?)))
    }

    fn figure(&mut self, element: ElementRef<'a>, number: usize) {
        let name = format!(
            "figure {}",
            element.attr("id").map_or(number.to_string(), |id| format!("“{id}”"))
        );
        if element.attr("id").is_some_and(|id| self.figures.contains_key(id)) {
            let outcome = Err(Failure::because("An earlier figure has the same id."));
            return self.checks.push(Check { name, outcome });
        }
        let opened = self.open(element, number);
        let spec = opened.as_ref().ok().cloned().flatten();
        self.figures.extend(element.attr("id").map(|id| (id, spec.clone())));
        if !matches!(opened, Ok(None)) {
            self.checks.push(Check::new(&name, || Ok(opened.map(drop)?)));
        }
        let Some(spec) = spec else { return };
        for note in all(element, "planscope-note") {
            let name = format!("{name}, note {}", quoted(note));
            self.checks.push(Check::new(name, || self.note(note, &spec)));
        }
    }

    /// Builds a figure, notes the files that it uses, and returns its opening spec. `None` for a
    /// figure that is given its game by a script.
    fn open(&mut self, element: ElementRef, number: usize) -> Result<Option<Spec>> {
        let library = self.library;
        let mut spec =
            library.explained(Spec::read(&spec_beside(self.address, &query_of(element))))?;
        let (scenarios, domains): (Vec<_>, Vec<_>) =
            inline_text(element).partition(|text| is_json(text));
        if let Some(text) = scenarios.first().filter(|_| spec.scenario.is_empty()) {
            spec.scenario = self.inline(&format!("figure-{number}.json"), text);
        }
        let src = element.attr("src").map(|src| beside(self.address, src));
        let domain =
            src.or_else(|| Some(self.inline(&format!("figure-{number}.htn"), domains.first()?)));
        spec.source = spec.source.or(domain.as_ref().map(|file| library.text(file)).transpose()?);
        if let Some((source, problem)) = spec.source.as_ref().zip(element.attr("problem")) {
            spec.source = Some(
                Pair::new(source, &library.text(&beside(self.address, problem))?).text().into(),
            );
        }
        ensure!(
            !spec.source.as_deref().is_some_and(is_json),
            "Its `src` is not a domain. A scenario goes in the attribute `scenario`."
        );
        if spec.scenario.is_empty() && spec.source.is_none() {
            return Ok(None);
        }
        let figure = library.figure(&spec)?;
        let domains = figure.scenario().runs.iter().filter_map(|run| run.domain.clone());
        self.used.extend(domains.filter(|file| is_address(file)).chain(domain).map(Used::File));
        if figure.scenario().is_authors {
            let alone = Spec {
                scenario: spec.scenario.clone(),
                source: spec.source.clone(),
                ..Spec::default()
            };
            self.used.push(Used::Scenario(alone));
        }
        Ok(Some(spec))
    }

    /// Checks an element of the prose against the figure that its `for` names. It is skipped if
    /// only a browser can run that figure.
    fn prose(
        &mut self,
        element: ElementRef,
        sort: &str,
        check: fn(&Self, ElementRef, &Spec) -> Result<(), Failure>,
    ) {
        let id = element.attr("for").unwrap_or_default();
        let outcome = match self.figures.get(id) {
            Some(Some(spec)) => check(self, element, spec),
            Some(None) => return,
            None => Err(Failure::because(format!("No figure has the id “{id}”."))),
        };
        self.checks.push(Check { name: format!("{sort} {}", quoted(element)), outcome });
    }

    /// The figure's opening spec, with the element's patch applied. The figure keeps its own domain.
    fn patched(&self, element: ElementRef, opening: &Spec) -> Result<Spec> {
        let patch = spec_beside(self.address, element.attr("patch").unwrap_or_default());
        let spec = self.library.explained(opening.patched(&patch))?;
        Ok(Spec { source: spec.source.clone().or(opening.source.clone()), ..spec })
    }

    fn phrase(&self, element: ElementRef, opening: &Spec) -> Result<(), Failure> {
        let mut figure = self.library.figure(&self.patched(element, opening)?)?;
        self.own_claim(element, &mut figure)
    }

    fn note(&self, element: ElementRef, opening: &Spec) -> Result<(), Failure> {
        let step = element.attr("step").context("A note needs a `step`.")?;
        let mut figure =
            self.library.figure_after(&self.patched(element, opening)?, &format!("step={step}"))?;
        if step.trim().parse().is_ok_and(|wanted: u64| wanted != figure.cursor()) {
            let (first, last) = figure.bounds();
            let reason = format!("It is for step {step}, but the run has steps {first} to {last}.");
            return Err(Failure::in_run(reason, &figure, self.library));
        }
        self.own_claim(element, &mut figure)
    }

    fn own_claim(&self, element: ElementRef, figure: &mut Figure) -> Result<(), Failure> {
        element.attr("claim").map_or(Ok(()), |claim| claim_about(figure, claim, true, self.library))
    }

    fn prediction(&self, element: ElementRef, opening: &Spec) -> Result<(), Failure> {
        let answers: Vec<_> = all(element, "details").collect();
        let is_right = |answer: &ElementRef| answer.attr("data-right").is_some();
        if answers.len() < 2 || answers.iter().filter(|answer| is_right(answer)).count() != 1 {
            return Err(Failure::because(
                "It needs one answer with `data-right`, and at least one other.",
            ));
        }
        let mut figure = self.library.figure_after(&self.patched(element, opening)?, "step=end")?;
        let claims = answers
            .iter()
            .filter_map(|answer| Some((answer.attr("data-claim")?, is_right(answer))));
        claims_of_answers(&mut figure, claims.collect(), self.library)
    }
}
