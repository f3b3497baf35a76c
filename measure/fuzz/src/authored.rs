//! An author's files: a scenario, its scene, picture and phrases, a quiz, a challenge and a page.
//!
//! An input is the name of one file of the example, a line break, and what that file holds instead.

use std::fs;

const FOLDER: &str = "examples/shopkeeper";
/// Each file that may be replaced, with the file to test so that it is read.
const FILES: [(&str, &str); 7] = [
    ("shop.json", "shop.json"),
    ("scene.json", "shop.json"),
    ("shop.svg", "shop.json"),
    ("phrases.json", "shop.json"),
    ("quiz.json", "quiz.json"),
    ("challenge.json", "challenge.json"),
    ("index.html", "index.html"),
];

pub fn sow() {
    for (name, _) in FILES {
        let text = fs::read_to_string(format!("{FOLDER}/{name}")).expect("the example");
        fs::write(format!("target/fuzz/authored/{name}"), format!("{name}\n{text}"))
            .expect("the corpus");
    }
}

pub fn test(input: &str) {
    let Some((name, text)) = input.split_once('\n') else { return };
    let Some(&(replaced, tested)) = FILES.iter().find(|(own, _)| *own == name) else { return };
    let text = text.to_owned();
    let read = move |path: &str| match path.trim_start_matches("./") {
        path if path == replaced => Ok(text.clone()),
        // An input may name any path, but nothing outside the example is opened.
        path if path.contains(['/', '\\']) => {
            Err(std::io::Error::from(std::io::ErrorKind::NotFound).into())
        }
        path => Ok(fs::read_to_string(format!("{FOLDER}/{path}"))?),
    };
    planscope_checks::test(&[tested.into()], "/", read);
}
