//! The exports in a real browser: `wasm-pack test --headless --chrome`, or `--firefox`.
//! With `--features webgpu` the same promises are also held on WebGPU, and against the CPU's answers.
#![cfg(all(target_arch = "wasm32", not(feature = "tools-only")))]

use firstreader::web::engine::{Engine, Helper};
use js_sys::{Array, JSON, Map, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Blob, Response};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

/// As short as can be scored, since a software adapter takes over a second a token. The emoji is two UTF-16 units.
const STORY: &str = "The boat was late 🌊 so Mary sat on the wall with her dead father's coat. \
    She had meant to give it away in town. In the pocket she found two tickets for the same trip \
    that he had bought a week before. When the boat came she took them both on board.";
const RETELLING: &str = "A woman finds two boat tickets in her father's old coat.";

#[wasm_bindgen]
extern "C" {
    /// The test runner serves the repository.
    async fn fetch(url: &str) -> JsValue;
}

async fn files() -> Map {
    let files = Map::new();
    for &name in firstreader::Engine::FILES {
        let response: Response = fetch(&format!("/models/{name}")).await.into();
        assert!(response.ok(), "{name} is missing");
        files.set(&name.into(), &response.blob().unwrap().await.unwrap());
    }
    files
}

async fn cpu() -> Engine {
    Engine::open(files().await, false).await.unwrap()
}

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn rust(value: JsValue) -> Value {
    serde_wasm_bindgen::from_value(value).unwrap()
}

fn field(error: &JsValue, name: &str) -> String {
    Reflect::get(error, &name.into()).unwrap().as_string().unwrap()
}

async fn assess(engine: &Engine) -> Value {
    rust(engine.assess(js(json!({ "story": STORY }))).await.unwrap())
}

async fn compare(engine: &Engine, a: &str, b: &str) -> Value {
    rust(engine.compare(js(json!({ "text": a })), js(json!({ "text": b }))).await.unwrap())
}

/// What every backend must do. It returns each figure that is on a scale of 1 to 10 or 1 to 5.
async fn keeps_its_promises(engine: &Engine) -> Vec<(String, f64)> {
    engine.check().await.unwrap();

    let assessment = assess(engine).await;
    let passages = assessment["passages"].as_array().unwrap();
    assert_eq!(passages.last().unwrap()["end"], STORY.encode_utf16().count());
    assert_eq!(assessment.get("questionFit"), Some(&Value::Null));

    let comparison = compare(engine, STORY, RETELLING).await;
    assert_eq!(comparison["similarity"], compare(engine, RETELLING, STORY).await["similarity"]);
    assert_eq!(compare(engine, STORY, STORY).await["similarity"], 5);

    let dimensions = ["plot", "characters", "theme", "setting", "genre", "style"];
    let scales: [(&Value, &[&str], f64); 4] = [
        (&assessment["quality"], &["score", "low", "high"], 10.0),
        (&assessment["aspects"], &["engagement", "coherence", "emotion", "prose", "ending"], 5.0),
        (&comparison, &["similarity", "low", "high"], 5.0),
        (&comparison["dimensions"], &dimensions, 5.0),
    ];
    let mut figures = Vec::new();
    for (group, names, top) in scales {
        for name in names {
            let figure = group[name].as_f64().unwrap_or_else(|| panic!("{name} is missing"));
            assert!((1.0..=top).contains(&figure), "{name} is {figure}");
            figures.push((name.to_string(), figure));
        }
    }
    figures
}

#[wasm_bindgen_test]
async fn the_cpu_keeps_its_promises() {
    keeps_its_promises(&cpu().await).await;
}

#[cfg(feature = "webgpu")]
#[wasm_bindgen_test]
async fn webgpu_agrees_with_the_cpu_or_is_refused_for_want_of_an_adapter() {
    let run = |script| js_sys::Promise::resolve(&js_sys::eval(script).unwrap());
    let opened = Engine::open(files().await, true).await;
    if run("navigator.gpu?.requestAdapter()").await.unwrap().is_falsy() {
        let chrome = run("navigator.userAgent.includes('Chrome')").await.unwrap();
        assert!(chrome.is_falsy(), "webdriver.json should have given Chrome an adapter");
        assert_eq!(field(&opened.err().unwrap(), "code"), "backend_failed");
        return;
    }
    let figures = keeps_its_promises(&opened.unwrap()).await;
    for ((name, webgpu), (_, cpu)) in figures.into_iter().zip(keeps_its_promises(&cpu().await).await) {
        wasm_bindgen_test::console_log!("{name}: {webgpu:.4} on WebGPU, {cpu:.4} on the CPU");
        assert!((webgpu - cpu).abs() <= 0.05, "the backends disagree on {name}");
    }
}

#[wasm_bindgen_test]
async fn passages_read_by_a_helper_give_the_same_assessment() {
    let (lead, helper) = (cpu().await, Helper::open(files().await).await.unwrap());
    let unread = || lead.unread_to_assess(js(json!({ "story": STORY }))).unwrap();
    assert_ne!(Array::from(&unread()).length(), 0);

    lead.remember(unread(), helper.read(unread()).await.unwrap()).unwrap();
    assert_eq!(Array::from(&unread()).length(), 0);
    assert_eq!(assess(&lead).await, assess(&cpu().await).await);
}

#[wasm_bindgen_test]
async fn a_refusal_is_an_error_with_a_code() {
    let engine = cpu().await;
    for (request, code) in [
        (json!({ "story": RETELLING }), "too_short"),
        (json!({ "story": "word ".repeat(20_001) }), "too_long"),
        (json!({ "story": "Der alte Mann wartete am Hafen auf seine Tochter. ".repeat(8) }), "not_english"),
        (json!({ "story": STORY, "audience": "poets" }), "bad_request"),
        (json!({ "story": 7 }), "bad_request"),
    ] {
        let error = engine.assess(js(request)).await.unwrap_err();
        assert!(error.is_instance_of::<js_sys::Error>());
        assert_eq!(field(&error, "code"), code);
    }
}

#[wasm_bindgen_test]
async fn a_model_file_cut_short_is_refused_by_name() {
    let (files, name) = (files().await, firstreader::Engine::FILES[0]);
    let whole: Blob = files.get(&name.into()).into();
    files.set(&name.into(), &whole.slice_with_i32_and_i32(0, -1).unwrap());

    let error = Engine::open(files, false).await.err().unwrap();
    assert_eq!(field(&error, "code"), "bad_model");
    assert!(field(&error, "message").contains(name));
}
