//! Ctrl-C and its like. They end the command at once, unless it has something to clear away.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

use crate::{Failure, Result};

struct Flags {
    ends_at_once: Arc<AtomicBool>,
    arrived: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { ends_at_once: Arc::new(true.into()), arrived: Arc::default() };
    for signal in signals() {
        // If a signal cannot be caught, it goes on ending the command at once.
        let _ = flag::register_conditional_default(signal, Arc::clone(&flags.ends_at_once))
            .and_then(|_| flag::register(signal, Arc::clone(&flags.arrived)));
    }
    flags
});

#[cfg(unix)]
fn signals() -> Vec<c_int> {
    // Under `nohup` the signal is ignored, and a child inherits that: it survives its own hang-up.
    let is_ignored = std::process::Command::new("sh")
        .args(["-c", "kill -HUP $$"])
        .status()
        .is_ok_and(|status| status.success());
    consts::TERM_SIGNALS.iter().copied().chain((!is_ignored).then_some(consts::SIGHUP)).collect()
}

#[cfg(windows)]
fn signals() -> Vec<c_int> {
    [consts::TERM_SIGNALS, &[consts::SIGBREAK]].concat()
}

/// While one of these lives, a signal only makes [`check`] fail.
pub struct Deferred {
    ended_at_once: bool,
    had_arrived: bool,
}

pub fn defer() -> Deferred {
    Deferred {
        ended_at_once: FLAGS.ends_at_once.swap(false, SeqCst),
        had_arrived: check().is_err(),
    }
}

impl Deferred {
    /// Fails only for a signal since this began, so that work can still be saved after one.
    pub fn check(&self) -> Result<()> {
        if self.had_arrived { Ok(()) } else { check() }
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        FLAGS.ends_at_once.store(self.ended_at_once, SeqCst);
    }
}

pub fn check() -> Result<()> {
    if FLAGS.arrived.load(SeqCst) { Err(Failure::Interrupted) } else { Ok(()) }
}
