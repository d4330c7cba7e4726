//! Asks a JSON Schema what belongs at a place in a file.

use muster_rules::{Arg, phrase};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
}

impl Step {
    pub fn of_ignored(path: &serde_ignored::Path) -> Vec<Self> {
        use serde_ignored::Path;
        let (parent, step) = match path {
            Path::Root => return Vec::new(),
            Path::Seq { parent, index } => (parent, Some(Self::Index(*index))),
            Path::Map { parent, key } => (parent, Some(Self::Key(key.clone()))),
            Path::Some { parent }
            | Path::NewtypeStruct { parent }
            | Path::NewtypeVariant { parent } => (parent, None),
        };
        let mut steps = Self::of_ignored(parent);
        steps.extend(step);
        steps
    }

    pub fn of_error(path: &serde_path_to_error::Path) -> Vec<Self> {
        use serde_path_to_error::Segment;
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => Some(Self::Index(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Self::Key(key.clone())),
            Segment::Unknown => None,
        };
        path.iter().filter_map(step).collect()
    }
}

/// Every form that a value may take at one place.
pub(super) struct Shape<'a>(Vec<&'a Value>);

impl<'a> Shape<'a> {
    pub fn at(root: &'a Value, path: &[Step]) -> Self {
        let mut forms = Vec::new();
        spread(root, root, &mut forms);
        for step in path {
            for form in std::mem::take(&mut forms) {
                let inner = match step {
                    Step::Key(key) => {
                        form["properties"].get(key).or(form.get("additionalProperties"))
                    }
                    Step::Index(index) => form["prefixItems"].get(index).or(form.get("items")),
                };
                inner.into_iter().for_each(|inner| spread(root, inner, &mut forms));
            }
        }
        Self(forms)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a String> + '_ {
        self.0.iter().filter_map(|form| form["properties"].as_object()).flat_map(|keys| keys.keys())
    }

    /// The keys that a table needs here, whichever of its forms it takes.
    pub fn required(&self) -> impl Iterator<Item = &'a str> + '_ {
        let tables = self.0.iter().filter(|form| form.get("properties").is_some());
        let first = tables.clone().take(1).flat_map(|form| list(form, "required"));
        let by_all = move |key: &&Value| {
            tables.clone().all(|form| list(form, "required").any(|own| own == *key))
        };
        first.filter(by_all).filter_map(Value::as_str)
    }

    /// The words allowed here, if only some are.
    pub fn words(&self) -> Vec<&'a str> {
        let values = self.0.iter().flat_map(|form| list(form, "enum").chain(form.get("const")));
        values.filter_map(Value::as_str).collect()
    }

    /// Whether a value of this type can go here.
    pub fn takes(&self, value: &Value) -> bool {
        self.types().any(|name| match name {
            "string" => value.is_string(),
            "boolean" => value.is_boolean(),
            "array" => value.is_array(),
            "object" => value.is_object(),
            "integer" => value.is_i64() || value.is_u64(),
            "number" => value.is_number(),
            _ => false,
        })
    }

    /// "a whole number", "a list", or each word allowed.
    pub fn expected(&self) -> Vec<Arg> {
        let mut expected: Vec<Arg> = Vec::new();
        for name in self.types() {
            let what = match name {
                "string" => phrase!("read-a-text"),
                "boolean" => phrase!("read-a-flag"),
                "array" => phrase!("read-a-list"),
                "object" => phrase!("read-a-table"),
                "integer" | "number" => phrase!("read-a-number"),
                _ => continue,
            };
            let what = what.into();
            if !expected.contains(&what) {
                expected.push(what);
            }
        }
        expected.extend(self.words().into_iter().map(|word| format!("\"{word}\"").into()));
        expected
    }

    fn types(&self) -> impl Iterator<Item = &'a str> + '_ {
        let open = self.0.iter().filter(|form| form.get("enum").or(form.get("const")).is_none());
        open.flat_map(|form| list(form, "type").chain(form.get("type"))).filter_map(Value::as_str)
    }
}

fn list<'a>(form: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    form[key].as_array().into_iter().flatten()
}

/// Follows references and choices down to plain forms.
fn spread<'a>(root: &'a Value, form: &'a Value, forms: &mut Vec<&'a Value>) {
    if forms.iter().any(|seen| std::ptr::eq(*seen, form)) {
        return;
    }
    forms.push(form);
    let named = form["$ref"].as_str().and_then(|name| root.pointer(name.trim_start_matches('#')));
    let choices = ["anyOf", "oneOf", "allOf"].into_iter().flat_map(|key| list(form, key));
    choices.chain(named).for_each(|form| spread(root, form, forms));
}
