//! Tells a lack of memory from a crash of ours. Rust says that an allocation failed and aborts, but it
//! also aborts for other reasons, such as a stack overflow.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGABRT;
use signal_hook::flag;

static HAS_RUN_OUT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on, an abort after a failed allocation ends the command with exit status 2.
pub fn exit_in_order_if_it_runs_out() {
    let has_run_out = HAS_RUN_OUT.get_or_init(Arc::default);
    // If the signal cannot be caught, Rust's own message is still printed.
    let _ = flag::register_conditional_shutdown(SIGABRT, 2, Arc::clone(has_run_out));
}

/// As many of these jobs as the limit on the address space has room for, and at least one.
pub fn jobs_with_room(jobs: usize) -> usize {
    /// The C library reserves twice 64 MiB for a thread's heap, and a job has its buffers.
    const BYTES_PER_JOB: u64 = 160 << 20;
    #[cfg(target_os = "linux")]
    let limit = nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_AS)
        .map_or(u64::MAX, |(soft, _)| soft);
    #[cfg(not(target_os = "linux"))]
    let limit = u64::MAX;
    jobs.min(usize::try_from(limit / BYTES_PER_JOB).unwrap_or(jobs)).max(1)
}

/// The system's allocator, which also notes when it fails.
pub struct NotingAllocator;

fn noted(memory: *mut u8) -> *mut u8 {
    if memory.is_null()
        && let Some(has_run_out) = HAS_RUN_OUT.get()
    {
        has_run_out.store(true, SeqCst);
    }
    memory
}

// SAFETY: each call goes to `System` unchanged, and so does each pointer that it returns.
unsafe impl GlobalAlloc for NotingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller keeps the same contract.
        noted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller keeps the same contract.
        noted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: our caller keeps the same contract, and `memory` came from `System`.
        noted(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: our caller keeps the same contract, and `memory` came from `System`.
        unsafe { System.dealloc(memory, layout) }
    }
}
