//! The module's three functions. The script writes a request where [`request`] says, calls
//! [`respond`], and reads the reply from [`reply`].
//!
//! Only their names are `unsafe`: an unmangled name must be unique, and this module has no others.

use std::cell::RefCell;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of this length.
#[unsafe(no_mangle)]
extern "C" fn request(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Does the job, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn respond() -> usize {
    BYTES.with_borrow_mut(|bytes| {
        *bytes = crate::respond(bytes).to_string().into_bytes();
        bytes.len()
    })
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}
