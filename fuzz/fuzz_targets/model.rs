#![no_main]

use firstreader::model::{ModelFile, ModelWriter};

/// The magic number and the version, which come before the checksum and the payload.
const PREAMBLE: usize = 12;

fn read(bytes: &[u8]) {
    if let Ok(file) = ModelFile::open("fuzzed.frm", bytes, "kind") {
        let _ = file.json::<Vec<u32>>("json");
        for name in ["floats", "halves"] {
            assert!(file.floats(name).unwrap_or_default().iter().all(|value| value.is_finite()));
        }
    }
}

// The input is laid over a sound file, with the checksum mended so that the payload is parsed.
libfuzzer_sys::fuzz_target!(|changes: &[u8]| {
    read(changes);
    let mut writer = ModelWriter::new("kind");
    writer.json("json", &[1, 2]);
    writer.floats("floats", &[0.5; 3]);
    writer.halves("halves", &[0.5; 3]);
    let mut file = writer.finish();
    let (header, payload) = file.split_at_mut(PREAMBLE + 4);
    payload.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);
    header[PREAMBLE..].copy_from_slice(&crc32fast::hash(payload).to_le_bytes());
    read(&file);
});
