//! Keeps the window on its screen. Its remembered size and place may be from a larger one.

use tauri::{PhysicalPosition, PhysicalSize, Result, Window};

pub fn within_screen(window: &Window) -> Result<()> {
    let screen = window.current_monitor()?.or(window.primary_monitor()?);
    let (Some(screen), false) = (screen, window.is_maximized()?) else { return Ok(()) };
    let (room, inner) = (screen.work_area(), window.inner_size()?);
    let (outer, at) = (window.outer_size()?, window.outer_position()?);
    let (x, width) = along(at.x, outer.width.max(inner.width), room.position.x, room.size.width);
    let (y, height) =
        along(at.y, outer.height.max(inner.height), room.position.y, room.size.height);
    let frame = PhysicalSize::new(
        outer.width.saturating_sub(inner.width),
        outer.height.saturating_sub(inner.height),
    );
    let size =
        PhysicalSize::new(width.saturating_sub(frame.width), height.saturating_sub(frame.height));
    if size != inner {
        window.set_size(size)?;
    }
    if (x, y) != (at.x, at.y) {
        window.set_position(PhysicalPosition::new(x, y))?;
    }
    Ok(())
}

/// The start and the length of the window on one axis, once it is inside the room there.
fn along(start: i32, length: u32, room_start: i32, room: u32) -> (i32, u32) {
    let length = length.min(room);
    (start.clamp(room_start, room_start.saturating_add_unsigned(room - length)), length)
}

#[test]
fn a_window_is_shrunk_to_its_screen_and_moved_onto_it() {
    assert_eq!(along(100, 1200, 0, 1008), (0, 1008));
    assert_eq!(along(2500, 800, -1920, 1920), (-800, 800));
    assert_eq!(along(40, 800, 30, 1000), (40, 800));
}
