//! The window's commands. Each is declared once, by `commands!`, which gives both the dispatch
//! and its TypeScript type.

use crate::{AREAS, App, Download, Fault, Result};
use muster_rules::phrase;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::Segment;
use std::{any::TypeId, collections::BTreeMap};
use ts_rs::{Config, TS, TypeVisitor};

/// Lists methods of [`App`] that the window may call, with their owned arguments and what they
/// give inside their `Result`. Those after `files:` give a [`Download`].
macro_rules! commands {
    (
        $(fn $name:ident($($arg:ident: $type:ty),* $(,)?) -> $reply:ty;)*
        $(files: $(fn $file:ident($($file_arg:ident: $file_type:ty),* $(,)?);)*)?
    ) => {
        pub(crate) const COMMANDS: $crate::commands::Area = &[
            $(commands!(@one $name($($arg: $type),*) -> $reply, $crate::commands::json),)*
            $($(commands!(@one $file($($file_arg: $file_type),*) -> $crate::Download, $crate::commands::file),)*)?
        ];
    };
    (@one $name:ident($($arg:ident: $type:ty),*) -> $reply:ty, $wrap:path) => {
        $crate::commands::Command {
            name: stringify!($name),
            run: |app, _args| {
                $(let $arg: $type = $crate::commands::argument(_args, stringify!($arg))?;)*
                let reply: $reply = app.$name($($arg),*)?;
                $wrap(reply)
            },
            declare: |types| {
                let args: &[String] = &[$(format!("{}: {}", stringify!($arg), types.name::<$type>())),*];
                format!("({}) => {}", args.join(", "), types.name::<$reply>())
            },
            arguments: &[$(stringify!($arg)),*],
        }
    };
}

pub(crate) type Area = &'static [Command];

pub(crate) struct Command {
    pub name: &'static str,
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
    /// Runs a command. Its arguments come as a list, or as a table by name.
    pub fn call(&self, name: &str, args: Value) -> Result<Reply, Refusal> {
        let command = AREAS.iter().copied().flatten().find(|command| command.name == name);
        let command = command.ok_or_else(|| self.refusal(&bad_call(None)))?;
        let mut args = match args {
            Value::Array(values) => command.arguments.iter().copied().zip(values).collect(),
            named => named,
        };
        (command.run)(self, &mut args).map_err(|fault| self.refusal(&fault))
    }

    pub fn refusal(&self, fault: &Fault) -> Refusal {
        Refusal { code: fault.cause.key, message: self.words().fault(fault) }
    }
}

/// The library's own words are for programmers, so only the value at fault is named.
fn bad_call(value: Option<&Value>) -> Fault {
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

pub(crate) fn argument<T: DeserializeOwned>(args: &mut Value, name: &str) -> Result<T> {
    let value = args.get_mut(name).map(Value::take).unwrap_or_default();
    serde_path_to_error::deserialize(&value).map_err(|error| {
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

/// The contents of `ui/src/lib/api/bindings.ts`.
pub fn typescript() -> String {
    let mut types =
        Types { config: Config::new().with_large_int("number"), declared: BTreeMap::new() };
    types.visit::<Refusal>();
    types.visit::<crate::Upload>();
    types.visit::<muster_rules::Card>();
    let mut text =
        String::from("// Generated by `cargo xtask bindings`.\n\nexport interface Commands {\n");
    for command in AREAS.iter().copied().flatten() {
        text += &format!("  {}: {};\n", command.name, (command.declare)(&mut types));
    }
    text += "}\n";
    for (_, declaration) in types.declared.values() {
        text += &format!("\n{declaration}\n");
    }
    text
}
