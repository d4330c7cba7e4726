//! `muster-desktop`: a window onto `muster_app`, and nothing else.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod fit;
mod given;
mod hosting;

use clap::Parser;
use given::GivenFiles;
use muster_app::{App, Lang, Separator};
use std::{
    env,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::ExitCode,
    thread,
};
use tauri::{
    AppHandle, Emitter, Manager, RunEvent, Url, Webview, Wry,
    plugin::TauriPlugin,
    webview::{PageLoadEvent, PageLoadPayload},
};
use tauri_plugin_window_state::StateFlags;

const _: () =
    assert!(muster_server::HAS_PAGES, "the window needs its pages, and so Node.js with npm");

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// The folder that holds the database [default: MUSTER_DATA, or the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The language, in place of the system's
    #[arg(long, value_name = "en|fr", value_parser = language)]
    lang: Option<Lang>,
    /// Where the club is served, once it is turned on
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = ([0, 0, 0, 0], muster_app::club::DEFAULT_PORT).into())]
    listen: std::net::SocketAddr,
    /// The address that players use, if it has a name
    #[arg(long, value_name = "URL")]
    address: Vec<muster_server::PublicAddress>,
    /// What parts the cells of a CSV file: by the system's region, by the language, or as named
    #[arg(long, default_value = "region", value_parser = Separator::NAMES)]
    separator: String,
    /// Lists, packs and campaigns to open
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

fn language(code: &str) -> Result<Lang, &'static str> {
    Lang::ALL.into_iter().find(|lang| lang.code() == code).ok_or("expected en or fr")
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    paint_directly_without_a_gpu();
    let Arguments { data, lang, listen, address, separator, files } = Arguments::parse();
    let mut context = tauri::generate_context!();
    let data = data.or(env::var_os("MUSTER_DATA").filter(|dir| !dir.is_empty()).map(PathBuf::from));
    if let Some(data) = &data {
        // Instances know each other by this, and each data folder may have its own window.
        context.config_mut().identifier += &format!(".data{:x}", fingerprint(data));
    }
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let built = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(take_over))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(stay_on_page())
        .manage(
            App::new(data, lang).with_separator(Separator::named(&separator).unwrap_or_default()),
        )
        .manage(GivenFiles::new(files))
        .manage(hosting::Hosting::new(listen, address))
        .manage(commands::LastSaved::default())
        .invoke_handler(tauri::generate_handler![
            commands::call,
            commands::save,
            commands::open_saved,
            given::take_files,
            hosting::host_club,
        ])
        .on_page_load(show_when_loaded)
        .setup(|window| {
            let handle = window.handle().clone();
            window
                .state::<App>()
                .listen(move |news| drop(handle.emit("changed", news.heard_by(None))));
            window.state::<App>().keep_watch();
            Ok(())
        })
        .build(context);
    match built {
        Ok(window) => {
            let handle = window.handle().clone();
            thread::spawn(move || handle.state::<App>().settings_area().warm_up());
            window.run(hear);
        }
        Err(error) => {
            eprintln!("muster-desktop: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// With no graphics card, WebKit would emulate one: slower, and 200 MB larger.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn paint_directly_without_a_gpu() {
    const SWITCH: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
    let has_gpu =
        ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|at| Path::new(at).exists());
    // Without compositing, WebKit's driver waits for ever for a screenshot of an idle page.
    let driven = env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    if !has_gpu && !driven && env::var_os(SWITCH).is_none() {
        // SAFETY: it is the first thing that `main` does, so no other thread reads the environment.
        unsafe { env::set_var(SWITCH, "1") };
    }
}

/// Shown sooner, it would flash white, and WebKit may stall half a second for a first picture.
fn show_when_loaded(page: &Webview, load: &PageLoadPayload) {
    if load.event() == PageLoadEvent::Finished {
        let _ = fit::within_screen(&page.window());
        let _ = page.window().show();
    }
}

fn hear(handle: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => close(handle),
        // Finder hands a file over by an event, where other systems give an argument.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            given::add(handle, urls.iter().filter_map(|url| url.to_file_path().ok()))
        }
        _ => {}
    }
}

fn close(handle: &AppHandle) {
    let app = handle.state::<App>();
    let _ = handle.state::<hosting::Hosting>().turn(&app, Some(false));
    if let Err(fault) = app.backup_area().close() {
        eprintln!("muster-desktop: {}", app.refusal(&fault).message);
    }
}

fn fingerprint(folder: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()).hash(&mut hasher);
    hasher.finish()
}

/// A second launch hands its files to this window, which comes forward.
fn take_over(handle: &AppHandle, arguments: Vec<String>, folder: String) {
    if let Ok(Arguments { files, .. }) = Arguments::try_parse_from(arguments) {
        given::add(handle, files.iter().map(|file| Path::new(&folder).join(file)));
    }
    if let Some(window) = handle.get_webview_window("main") {
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

/// Without this, a link or a file dropped beside its target would replace the page.
fn stay_on_page() -> TauriPlugin<Wry> {
    let is_ours = |url: &Url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost");
    tauri::plugin::Builder::new("stay-on-page")
        // A test driver starts from a blank page.
        .on_navigation(move |_, url| is_ours(url) || url.as_str() == "about:blank")
        .build()
}
