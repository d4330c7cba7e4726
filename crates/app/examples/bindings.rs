//! Writes the TypeScript types of the window's commands. `cargo xtask bindings` runs it.

fn main() -> std::io::Result<()> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/lib/api");
    let (path, types) = (folder.join("bindings.ts"), muster_app::typescript());
    // An untouched file spares a rebuild of the window.
    if std::fs::read_to_string(&path).is_ok_and(|old| old == types) {
        return Ok(());
    }
    std::fs::create_dir_all(folder)?;
    std::fs::write(path, types)
}
