//! How an area and its commands are declared.

/// Declares an area, and the method of [`crate::App`] that leads to it.
macro_rules! area {
    ($(#[$doc:meta])* $area:ident, $method:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $area<'a> {
            pub(crate) app: &'a $crate::App,
        }

        impl $crate::App {
            $(#[$doc])*
            pub fn $method(&self) -> $area<'_> {
                $area { app: self }
            }
        }
    };
}

/// Lists the methods of an area that a page may call, with their owned arguments and what they
/// give inside their `Result`. Those after `files:` give a [`crate::Download`].
///
/// `#[role(Player, check(&id))]` names the least role that may run one, and the functions of
/// [`crate::access`] that say on whose things. A command without it is the owner's alone.
macro_rules! commands {
    (
        $area:ident:
        $($(#[role $who:tt])? fn $name:ident($($arg:ident: $type:ty),* $(,)?) -> $reply:ty;)*
        $(files: $($(#[role $file_who:tt])? fn $file:ident($($file_arg:ident: $file_type:ty),* $(,)?);)*)?
    ) => {
        pub(crate) const COMMANDS: &[$crate::commands::Command] = &[
            $(commands!(@one $area [$($who)?] $name($($arg: $type),*) -> $reply, $crate::commands::json),)*
            $($(commands!(@one $area [$($file_who)?] $file($($file_arg: $file_type),*) -> $crate::Download, $crate::commands::file),)*)?
        ];
    };
    (@one $area:ident [] $($rest:tt)*) => {
        commands!(@one $area [(Owner)] $($rest)*)
    };
    (
        @one $area:ident [($role:ident $(, $check:ident($($subject:expr),*))*)]
        $name:ident($($arg:ident: $type:ty),*) -> $reply:ty, $wrap:path
    ) => {
        $crate::commands::Command {
            name: stringify!($name),
            role: $crate::Role::$role,
            run: |app, _args| {
                $(let $arg: $type = $crate::commands::argument(app, _args, stringify!($arg))?;)*
                $(if app.role() != $crate::Role::Owner {
                    $crate::access::$check(app, $($subject),*)?;
                })*
                let reply: $reply = $area { app }.$name($($arg),*)?;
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
