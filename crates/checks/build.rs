//! `src/shipped.rs` builds these folders in, and the compiler cannot see a file being added to one.

fn main() {
    for folder in ["scenarios", "quizzes/en", "challenges/en"] {
        println!("cargo::rerun-if-changed=../../web/{folder}");
    }
}
