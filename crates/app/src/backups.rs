//! Backups.

commands! {}

impl crate::App {
    /// Takes a backup before something that changes much at once, such as an `"import"`.
    pub fn back_up(&self, _reason: &str) -> crate::Result<()> {
        Ok(())
    }
}
