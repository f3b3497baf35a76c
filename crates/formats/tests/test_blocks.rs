//! The `test` blocks of an `.htn` file.

use planscope_formats::{Notation, htn};

const DOMAIN: &str = "
    type Room { hall, attic }
    state { ammo = 3, lit(Room) = false, expect = 0, given = 0 }
    task Attack { method melee { Stab } }
    action Stab
    action Go(to: Room, speed: number)
    action no
    plan Attack
";

/// Each test as `name: given → expected`, or else the text at each mistake.
fn read(tests: &str) -> Result<Vec<String>, Vec<String>> {
    let source = format!("{DOMAIN}{tests}");
    let (document, tests) = htn::read_with_tests(&source).map_err(|mistakes| {
        mistakes.iter().map(|found| source[found.span.range()].to_owned()).collect::<Vec<_>>()
    })?;
    let notation = Notation::new(&document.problem.domain);
    let line = |test: htn::Test| {
        let given: Vec<_> = (test.given.iter())
            .map(|(fact, value)| format!("{}={}", notation.fact(fact), notation.value(*value)))
            .collect();
        let calls =
            |calls: Vec<_>| calls.iter().map(|call| notation.call(call)).collect::<Vec<_>>();
        let expected = test.expected.map_or("no plan".into(), |plan| calls(plan).join(" "));
        format!("{}: {} → {expected}", test.name, given.join(" "))
    };
    Ok(tests.into_iter().map(line).collect())
}

#[test]
fn every_way_to_write_a_test_gives_the_same_one() {
    let wanted = Ok(vec!["it’s #1: ammo=-1 lit(hall)=true → Go(attic, -2.5) Stab".to_owned()]);
    for test in [
        r#"test "it’s #1" { given ammo = -1, lit(hall) = true  expect Go(attic, -2.5), Stab }"#,
        "test “it’s #1” { given ammo = -1; given lit(hall) = true; expect Go(attic, -2.5); Stab; }",
        "test «it’s #1» {\r\n given\r\n ammo = -1\r\n lit(hall) = true\r\n expect\r\n Go(attic, -2.5)\r\n Stab\r\n}",
        "test ＂it’s #1＂｛given ammo ＝ -1、lit（hall）＝ true expect { Go(attic, -2.5), Stab }｝",
        ", test „it’s #1“ { given ammo = -1, lit(hall) = true, expect Go(attic, -2.5), Stab }",
    ] {
        assert_eq!(read(test), wanted, "{test}");
    }
}

#[test]
fn no_plan_differs_from_an_empty_one() {
    let tests = read(r#"test "a" { expect no plan } test "b" { expect {} }"#);
    assert_eq!(tests.unwrap(), ["a:  → no plan", "b:  → "]);
}

#[test]
fn none_of_its_words_is_reserved() {
    let tests = read(r#"test "a" { given given = 1, expect = 2 expect no, no }"#);
    assert_eq!(tests.unwrap(), ["a: given=1 expect=2 → no no"]);
    let older = htn::read("action Wave plan Wave, test\naction test").unwrap();
    assert_eq!(older.problem.network.subtasks.len(), 2);
}

#[test]
fn a_mistake_is_shown_where_it_is() {
    for (test, place) in [
        (r#"test "a" { given amo = 1 expect Stab }"#, "amo"),
        (r#"test "a" { given ammo = true expect Stab }"#, "true"),
        (r#"test "a" { given ammo = expect + 1 expect Stab }"#, "expect + 1"),
        (r#"test "a" { expect Stub }"#, "Stub"),
        (r#"test "a" { expect Attack }"#, "Attack"),
        (r#"test "a" { expect Go(hall) }"#, "Go"),
        (r#"test "a" { given ammo = 1 }"#, "}"),
        (r#"test "a" { expect }"#, "}"),
        (r#"test "a" { expect Stab } test "a" { expect no plan }"#, "\"a\""),
        ("test first { expect Stab }", "first"),
        ("test \"a { expect Stab }\n", "\"a { expect Stab }"),
    ] {
        assert_eq!(read(test), Err(vec![place.to_owned()]), "{test}");
    }
}

#[test]
fn a_test_that_is_out_of_date_leaves_its_domain_readable() {
    assert!(htn::read(&format!(r#"{DOMAIN} test "a" {{ expect Renamed }}"#)).is_ok());
}
