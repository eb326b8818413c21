//! Naming the crate is enough: Cargo bundles the WAMR that it builds into this static library.
extern crate wamrx_sys;
