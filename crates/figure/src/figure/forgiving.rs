//! A figure of a domain that is being edited, whose settings may have ceased to fit it.

use std::rc::Rc;

use planscope_spec::{Error, Spec};
use planscope_words::Words;

use crate::{figure::Figure, resources::Resources};

impl Figure {
    /// Leaves out the settings and inputs that no longer fit the domain.
    pub fn forgiving(
        mut spec: Spec,
        resources: &Resources,
        words: &Rc<Words>,
    ) -> Result<Self, Error> {
        loop {
            let error = match Self::new(spec.clone(), resources, Rc::clone(words)) {
                Ok(figure) => return Ok(figure),
                Err(error) => error,
            };
            let mended = match &error {
                Error::UnknownSetting { key, .. }
                | Error::NotAmong { key, .. }
                | Error::NotANumber { key, .. } => spec.settings.remove(key).is_some(),
                Error::BadSnippet { text, .. } => {
                    let before = spec.inputs.len() + spec.settings.len();
                    spec.inputs.retain(|input| input.sets != *text);
                    spec.settings.retain(|_, value| value.trim() != text);
                    spec.inputs.len() + spec.settings.len() < before
                }
                _ => false,
            };
            if !mended {
                return Err(error);
            }
        }
    }
}
