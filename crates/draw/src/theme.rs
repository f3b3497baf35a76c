//! Colours that follow the theme, in browsers that lack the CSS function `light-dark()`.
//!
//! `web/styles/tokens.css` has two switches, `--if-light` and `--if-dark`. That of the current theme
//! has no value, so its fallback is used. The other is empty, so its fallback is dropped.

const LIGHT_DARK: &str = "light-dark(";

/// A CSS colour that is `light` in the light theme, and `dark` in the dark one.
pub fn themed_colour(light: &str, dark: &str) -> String {
    format!("var(--if-light,{light}) var(--if-dark,{dark})")
}

/// The CSS declarations that choose a theme, for a file that stands alone.
pub fn theme_declarations(is_dark: bool) -> &'static str {
    if is_dark {
        "color-scheme:dark;--if-light: ;--if-dark:initial"
    } else {
        "color-scheme:light;--if-light:initial;--if-dark: ;"
    }
}

/// A CSS value with each `light-dark(LIGHT, DARK)` in it written as a [`themed_colour`].
pub fn without_light_dark(value: &str) -> String {
    let (mut rewritten, mut rest) = (String::new(), value);
    while let Some((before, call)) = rest.split_once(LIGHT_DARK) {
        let Some((light, call)) = split_argument(call, ',') else { break };
        let Some((dark, after)) = split_argument(call, ')') else { break };
        rewritten += before;
        rewritten += &themed_colour(light.trim(), dark.trim());
        rest = after;
    }
    rewritten + rest
}

/// Splits at the first `end` that is outside all brackets.
fn split_argument(text: &str, end: char) -> Option<(&str, &str)> {
    let mut depth = 0_usize;
    for (index, character) in text.char_indices() {
        match character {
            _ if character == end && depth == 0 => {
                return Some((&text[..index], &text[index + 1..]));
            }
            '(' => depth += 1,
            ')' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::without_light_dark;

    #[test]
    fn a_colour_of_each_theme_becomes_a_pair_of_switches() {
        assert_eq!(
            without_light_dark("light-dark(rgb(1, 2, 3), var(--ink, red))"),
            "var(--if-light,rgb(1, 2, 3)) var(--if-dark,var(--ink, red))"
        );
        assert_eq!(
            without_light_dark("color-mix(in srgb, light-dark(red,tan), light-dark(#000,#fff))"),
            "color-mix(in srgb, var(--if-light,red) var(--if-dark,tan), \
             var(--if-light,#000) var(--if-dark,#fff))"
        );
    }

    #[test]
    fn anything_else_is_left_as_it_is() {
        for value in ["#fff", "M0 0L1,1", "light-dark(red)", "light-dark(red, blue", ""] {
            assert_eq!(without_light_dark(value), value);
        }
    }
}
