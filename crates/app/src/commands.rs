//! What a page's command is made of. Each is declared once, by `commands!`, which gives its
//! dispatch, who may run it and its TypeScript type.

use crate::{App, Download, Fault, Result, Role};
use muster_rules::Id;
use muster_rules::phrase;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::Segment;
use std::{any::TypeId, collections::BTreeMap};
use ts_rs::{Config, TS, TypeVisitor};

pub(crate) struct Command {
    pub name: &'static str,
    /// The least that may run it.
    pub role: Role,
    pub run: fn(&App, &mut Value) -> Result<Reply>,
    pub declare: fn(&mut Types) -> String,
    pub arguments: &'static [&'static str],
}

#[derive(Debug)]
pub enum Reply {
    Json(String),
    File(Download),
}

/// A fault as the window gets it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Refusal {
    /// The key of its message, for a screen that has more to do than show it.
    pub code: &'static str,
    pub message: String,
}

impl App {
    pub fn refusal(&self, fault: &Fault) -> Refusal {
        Refusal { code: fault.cause.key, message: self.words().fault(fault) }
    }
}

/// The library's own words are for programmers, so only the value at fault is named.
pub(crate) fn bad_call(value: Option<&Value>) -> Fault {
    let number = value.and_then(Value::as_f64);
    let why = match number {
        Some(number) if number.fract() != 0.0 => "fraction",
        // Every signed type takes these.
        Some(-128.0..0.0) => "negative",
        Some(_) => "range",
        None if value.is_some_and(Value::is_null) => "empty",
        None => "other",
    };
    let value = number.and(value).map(Value::to_string).unwrap_or_default();
    phrase!("bad-call", why = why, value = value).into()
}

/// A page only names what it has been shown, so a visitor's arguments make no new id.
pub(crate) fn argument<T: DeserializeOwned>(app: &App, args: &mut Value, name: &str) -> Result<T> {
    let value = args.get_mut(name).map(Value::take).unwrap_or_default();
    let read = || serde_path_to_error::deserialize(&value);
    let read = if app.role() == Role::Owner { read() } else { Id::within(0, read).0 };
    read.map_err(|error| {
        bad_call(error.path().iter().try_fold(&value, |outer, segment| match segment {
            Segment::Seq { index } => outer.get(index),
            Segment::Map { key } | Segment::Enum { variant: key } => outer.get(key),
            Segment::Unknown => None,
        }))
    })
}

pub(crate) fn json(reply: impl Serialize) -> Result<Reply> {
    serde_json::to_string(&reply).map(Reply::Json).map_err(|_| bad_call(None))
}

pub(crate) fn file(reply: Download) -> Result<Reply> {
    Ok(Reply::File(reply))
}

/// The declarations of every type that a command takes or gives.
pub(crate) struct Types {
    config: Config,
    declared: BTreeMap<String, (TypeId, String)>,
}

impl Types {
    pub fn new() -> Self {
        Self { config: Config::new().with_large_int("number"), declared: BTreeMap::new() }
    }

    pub fn declarations(&self) -> impl Iterator<Item = &str> {
        self.declared.values().map(|(_, declaration)| declaration.as_str())
    }

    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&self.config);
        let new = (TypeId::of::<T>(), declaration);
        if let Some(old) = self.declared.get(&name) {
            assert!(old.0 == new.0 || old.1 == new.1, "two types are named {name}");
            return;
        }
        self.declared.insert(name, new);
        T::visit_dependencies(self);
    }
}
