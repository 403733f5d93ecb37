#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| firstreader_fuzz::import("story.html", bytes));
