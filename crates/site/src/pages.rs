//! Fills the templates, and writes the site.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use minijinja::{Environment, UndefinedBehavior, context};
use planscope_figures::Spec;
use planscope_words::{key, say};
use serde::{Deserialize, Serialize};

use crate::{
    check,
    content::{Content, stems},
    ending::Ending,
    lesson::{Lesson, Part, Section},
    preview::Preview,
    prose::Prose,
    reading_time,
};

/// Folders of files that readers download and authors link to, so their addresses must stay the
/// same in every release. The elements fetch separate copies, which `web/bundle.js` writes with the
/// scripts and styles.
const LINKED: [&str; 4] = ["challenges", "quizzes", "samples", "scenarios"];
const ICON: &str = "embed/icon.svg";
const LANDING: &str = "index";
const RELEASE: &str = "embed/release.json";

/// What `web/bundle.js` says about the files that it has written.
#[derive(Deserialize)]
struct Release {
    /// The name of the folder in `embed/` that holds those files.
    name: String,
    /// For each scenario, the smallest program that can run it.
    programs: BTreeMap<String, String>,
}

#[derive(Serialize)]
pub struct Rendered {
    /// The section's id, for links to point at. Only a section with a challenge has one.
    id: Option<String>,
    deeper: Option<String>,
    /// Whether it asks the reader to predict what its figure will do.
    has_prediction: bool,
    before: String,
    figure: Option<Preview>,
    after: String,
}

impl Rendered {
    /// The section for the printed page, which has no script. Links that drive a figure lose their
    /// role as buttons, and hidden replies are shown.
    fn still(self) -> Self {
        let still = |html: String| {
            html.replace(r#" role="button" tabindex="0""#, "").replace(" hidden>", ">")
        };
        Self { before: still(self.before), after: still(self.after), ..self }
    }
}

/// Renders a lesson's sections. `folder` is the relative path from the page to the folder of its
/// language.
pub fn sections(content: &Content, lesson: &Lesson, folder: &str) -> Result<Vec<Rendered>> {
    let render = |section: &Section| {
        let spec = section
            .figure
            .as_ref()
            .map(|query| content.spec(&Spec::default(), query))
            .transpose()?;
        let prose = Prose { content, figure: spec.as_ref(), folder };
        let (before, after) = (prose.render(&section.before)?, prose.render(&section.after)?);
        let figure = spec.map(|spec| content.figure(&spec)).transpose()?;
        let id = section.challenge().map(|(name, _)| name.into());
        Ok(Rendered {
            id,
            deeper: section.deeper.clone(),
            has_prediction: [&section.before, &section.after]
                .iter()
                .flat_map(|markdown| markdown.lines())
                .any(|line| line.starts_with("::think ")),
            before,
            figure: figure.map(|mut figure| Preview::of(&mut figure)),
            after,
        })
    };
    lesson.sections.iter().map(render).collect::<Result<_>>().with_context(|| lesson.name.clone())
}

pub fn write_site(web: &Path, out: &Path, only: Option<&str>) -> Result<()> {
    for folder in LINKED {
        copy(&web.join(folder), &out.join("embed").join(folder))?;
    }
    write(&out.join(ICON), fs::read(web.join(ICON))?)?;
    copy(&web.join("command"), &out.join("command"))?;
    write(&out.join("core/trace.d.ts"), crate::types::declarations())?;
    for (name, schema) in crate::schemas::all() {
        write(&out.join("schemas").join(name), serde_json::to_string_pretty(&schema)?)?;
    }
    let release: Release = serde_json::from_slice(
        &fs::read(out.join(RELEASE)).context("web/bundle.js has to run first")?,
    )?;
    let contents = stems(&web.join("lessons"), "")?
        .iter()
        .map(|language| Content::open(web, language).map(|content| content.for_only(only)))
        .collect::<Result<Vec<_>>>()?;
    let english = Content::open(web, "en")?;
    let told = |other: &Content| {
        [
            other.language.clone(),
            say!(other.words, "page-own-name"),
            say!(other.words, "page-offer"),
        ]
    };
    let languages: Vec<_> = contents.iter().map(told).collect();
    for content in &contents {
        if content.translation.is_some() && only.is_none() {
            crate::translation::check(&english, content)?;
        }
        write_language(content, &english, &languages, &release, out)
            .with_context(|| content.language.clone())?;
    }
    Ok(())
}

fn templates() -> Result<Environment<'static>> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_template("frame.html", include_str!("../templates/frame.html"))?;
    templates.add_template("landing.html", include_str!("../templates/landing.html"))?;
    templates.add_template("page.html", include_str!("../templates/page.html"))?;
    templates.add_template("parts.html", include_str!("../templates/parts.html"))?;
    templates.add_template("playground.html", include_str!("../templates/playground.html"))?;
    templates.add_template("print.html", include_str!("../templates/print.html"))?;
    templates.add_template("embed.html", include_str!("../templates/embed.html"))?;
    Ok(templates)
}

/// Writes the pages of one language. Each of `languages` is a language's code, its name for itself,
/// and the text that offers the site in that language.
fn write_language(
    content: &Content,
    english: &Content,
    languages: &[[String; 3]],
    release: &Release,
    out: &Path,
) -> Result<()> {
    let mut templates = templates()?;
    templates.add_global("release", release.name.clone());
    let language = &content.language;
    let lessons = content.lessons()?;
    let steps: Vec<&Lesson> = lessons.iter().filter(|lesson| lesson.number.is_some()).collect();
    let further: Vec<&Lesson> =
        lessons.iter().filter(|lesson| lesson.part == Part::Further).collect();
    let challenges: Vec<_> = lessons
        .iter()
        .flat_map(|lesson| {
            let held = lesson.sections.iter().filter_map(Section::challenge);
            held.map(|(name, title)| context! { page => lesson.name, name, title })
        })
        .collect();
    let text = page_text(content)?;

    let is_printed = content.wants(&format!("{language}/print/"));
    let mut chapters = Vec::new();
    for lesson in &lessons {
        check::step(content, lesson)?;
        let (previous, next) = neighbours(lesson, &steps, &further);
        let eyebrow = lesson
            .has_quiz()
            .then(|| eyebrow(content, english, lesson, steps.len()))
            .transpose()?;
        // Each page's folder, and the relative path from there to the top of the site.
        let mut homes = vec![(format!("{language}/{}/", lesson.name), "../../")];
        if lesson.name == LANDING {
            homes = vec![(format!("{language}/"), "../")];
            homes.extend((language == "en").then(|| (String::new(), "./")));
        }
        // The page for printing is made from every lesson.
        homes.retain(|(home, _)| is_printed || content.wants(home));
        for (home, root) in homes {
            let folder = format!("{root}{language}/");
            let sections = sections(content, lesson, &folder)?;
            let ending = Ending::of(content, lesson, &folder)?;
            let landing = lesson.name == LANDING;
            let following = if landing { steps.first().copied() } else { next };
            let next_figure = following.and_then(Lesson::first_figure);
            let first_figure = lesson
                .first_figure()
                .map(|query| content.spec(&Spec::default(), query))
                .transpose()?;
            let program = first_figure.and_then(|spec| release.programs.get(&spec.scenario));
            let page = context! { language, languages, text, root, folder, lesson, steps, further, challenges, sections, ending, previous, next, next_figure, program, eyebrow, landing, has_quiz => lesson.has_quiz() };
            if content.wants(&home) {
                let template = if landing { "landing.html" } else { "page.html" };
                let html = templates.get_template(template)?.render(page)?;
                write(&out.join(home).join("index.html"), html)?;
            }
            chapters.extend(lesson.has_quiz().then(|| {
                (lesson, sections.into_iter().map(Rendered::still).collect::<Vec<_>>(), ending)
            }));
        }
    }
    if is_printed {
        write(
            &out.join(language).join("print/index.html"),
            templates.get_template("print.html")?.render(context! { language, text, chapters })?,
        )?;
    }
    if content.wants(&format!("{language}/playground/")) {
        let reference = crate::prose::reference(content, &content.read("../docs/language.md")?)?;
        write(
            &out.join(language).join("playground/index.html"),
            templates
                .get_template("playground.html")?
                .render(context! { language, languages, text, reference })?,
        )?;
    }
    write(
        &out.join(language).join("embed/index.html"),
        templates.get_template("embed.html")?.render(context! { language })?,
    )
}

/// The lessons before and after this one. The first further lesson links back to the last step, but
/// the last step has no next lesson.
fn neighbours<'a>(
    lesson: &Lesson,
    steps: &[&'a Lesson],
    further: &[&'a Lesson],
) -> (Option<&'a Lesson>, Option<&'a Lesson>) {
    let series = if lesson.part == Part::Further { &[steps, further].concat() } else { steps };
    let Some(index) = series.iter().position(|own| own.name == lesson.name) else {
        return (None, None);
    };
    (index.checked_sub(1).map(|index| series[index]), series.get(index + 1).copied())
}

/// The line over a lesson's title: where it comes, and how long it takes.
fn eyebrow(content: &Content, english: &Content, lesson: &Lesson, steps: usize) -> Result<String> {
    let questions = english.quiz(&lesson.name)?.questions.len();
    let minutes = reading_time::minutes(&english.lesson(&lesson.name)?, questions);
    Ok(match lesson.number {
        Some(number) => {
            say!(content.words, "step-of", number = number, total = steps, minutes = minutes)
        }
        None => say!(content.words, "further-lesson", minutes = minutes),
    })
}

/// The messages that the templates use, with `page-` left off their names.
fn page_text(content: &Content) -> Result<BTreeMap<String, String>> {
    let (language, words) = (&content.language, &content.words);
    let messages = content.read(&format!("messages/{language}.ftl"))?;
    let keys = messages.lines().filter_map(|line| line.split_once(" =")?.0.strip_prefix("page-"));
    let say = |key: &str| (key.replace('-', "_"), words.format(&format!("page-{key}"), &[]));
    let mut text: BTreeMap<_, _> = keys.map(say).collect();
    // A first frame has some of the live figure's buttons.
    for key in [
        key!("to-start"),
        key!("step-back"),
        key!("step-back-label"),
        key!("step-forward"),
        key!("step-forward-label"),
        key!("play"),
    ] {
        text.insert(key.as_str().replace('-', "_"), say!(words, key));
    }
    Ok(text)
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, contents).with_context(|| path.display().to_string())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            write(&to.join(entry.path().strip_prefix(from)?), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
