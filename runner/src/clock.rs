//! A clock that stands still while Ctrl-Z has stopped us, and our programs with us.

use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use crate::os::threads::lock;

/// When the clock would have begun, had it never stood still.
static BEGAN: LazyLock<Mutex<Instant>> = LazyLock::new(|| {
    #[cfg(unix)]
    stop_on_request();
    Mutex::new(Instant::now())
});

pub fn now() -> Duration {
    lock(&BEGAN).elapsed()
}

/// A program has a process group of its own, so the terminal's signal does not reach it.
#[cfg(unix)]
fn stop_on_request() {
    use signal_hook::consts::SIGTSTP;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // If the signal cannot be caught, it stops only us.
    let Ok(mut signals) = Signals::new([SIGTSTP]) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            // Nobody reads the clock until it has been put right.
            let mut began = lock(&BEGAN);
            let stopped = Instant::now();
            super::group::while_stopped(|| drop(emulate_default_handler(signal)));
            *began += stopped.elapsed();
        }
    });
}
