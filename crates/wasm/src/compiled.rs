//! A domain that has been read once, for `web/core/compiled.js` to wrap.

use std::rc::Rc;

use planscope_agents::Recall;
use planscope_formats::{Document, Format};
use planscope_spec::Error;
use wasm_bindgen::prelude::*;

use crate::{
    crossing::exception,
    planner::{Planner, read},
};

#[wasm_bindgen]
pub struct Compiled {
    source: Rc<str>,
    /// `None` for an HDDL domain that has no problem yet.
    document: Option<Document>,
    /// A cache of recent searches, which all the agents of this domain share.
    recall: Recall,
}

#[wasm_bindgen]
impl Compiled {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str) -> Result<Self, JsValue> {
        let document = planscope_formats::read(source)
            .map(Some)
            .or_else(|_| planscope_formats::read_domain(source).map(|_| None));
        let document =
            document.map_err(|mistakes| exception(&Error::bad_domain(None, source, mistakes)))?;
        Ok(Self { source: source.into(), document, recall: Recall::default() })
    }

    #[wasm_bindgen(js_name = isHddl)]
    pub fn is_hddl(&self) -> bool {
        Format::of(&self.source) == Format::Hddl
    }

    /// As [`Planner::new`].
    pub fn planner(&self, problem: Option<String>, options: JsValue) -> Result<Planner, JsValue> {
        match (&self.document, problem) {
            (Some(document), None) => Planner::of(document.clone(), options),
            (_, problem) => Planner::of(read(&self.source, problem)?, options),
        }
    }
}

impl Compiled {
    pub fn source(&self) -> &Rc<str> {
        &self.source
    }

    pub fn recall(&self) -> Recall {
        self.recall.clone()
    }
}
