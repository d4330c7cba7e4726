//! What a program that stays open does by itself.

use crate::App;
use std::{thread, time::Duration};

/// How often it asks whether another program has written.
const WATCH_EVERY: Duration = Duration::from_millis(400);
/// How often it asks whether a backup is due; the first time is once the launch is well over.
const BACK_UP_EVERY: Duration = Duration::from_secs(20);

impl App {
    /// Until the program ends, tells the listeners of other programs' writes, and takes backups.
    pub fn keep_watch(&self) {
        let app = self.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(WATCH_EVERY);
                app.written_elsewhere();
            }
        });
        let app = self.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(BACK_UP_EVERY);
                // The Backups screen says why one fails. Trying again at once would wear the disk.
                if app.backup_area().back_up_if_due().is_err() {
                    thread::sleep(30 * BACK_UP_EVERY);
                }
            }
        });
    }
}
