//! Figure 1: the upvotes and their Pareto fit, on logarithmic axes.

use super::distributions::{Density, tally};

/// The plot's left, top, width and height within the picture.
const FRAME: [f64; 4] = [70.0, 20.0, 540.0, 330.0];
const BINS_A_DECADE: f64 = 8.0;

/// The plot as SVG. Rare large counts are gathered into widening bins, so that each dot is a density.
pub fn log_log(counts: &[f64]) -> String {
    let tally = tally(counts);
    let bin = |count: f64| ((1.0 + count).log10() * BINS_A_DECADE).floor();
    let edge = |bin: f64| 10f64.powf(bin / BINS_A_DECADE).ceil();
    let dot = |same: &[(f64, f64)]| {
        let (first, next) = (edge(bin(same[0].0)), edge(bin(same[0].0) + 1.0));
        let stories: f64 = same.iter().map(|(_, stories)| stories).sum();
        ((first * (next - 1.0)).sqrt().log10(), (stories / counts.len() as f64 / (next - first)).log10())
    };
    let dots: Vec<(f64, f64)> = tally.chunk_by(|a, b| bin(a.0) == bin(b.0)).map(dot).collect();
    let pareto = Density::Pareto { shape: 1.0 }.fit(&tally);
    let fitted = |decade: f64| pareto.log(10f64.powf(decade) - 1.0) / std::f64::consts::LN_10;
    let across = dots.iter().map(|dot| dot.0.ceil()).fold(1.0, f64::max);
    let down = dots.iter().map(|dot| -dot.1).fold(-fitted(across), f64::max).ceil();

    let [left, top, width, height] = FRAME;
    let (x, y) = (|decade: f64| left + width * decade / across, |decade: f64| top - height * decade / down);
    let (right, bottom) = (left + width, top + height);
    let power = |exponent: i32| format!(r#"10<tspan dy="-6" font-size="10">{exponent}</tspan>"#);
    let mut shapes = Vec::new();
    for decade in 0..=across as i32 {
        let x = x(decade.into());
        shapes.push(format!(
            r##"<path d="M{x:.1} {top}V{bottom}" stroke="#ddd"/><text x="{x:.1}" y="{}">{}</text>"##,
            bottom + 22.0,
            power(decade)
        ));
    }
    for decade in -down as i32..=0 {
        let y = y(decade.into());
        shapes.push(format!(
            r##"<path d="M{left} {y:.1}H{right}" stroke="#ddd"/><text x="{}" y="{:.1}">{}</text>"##,
            left - 20.0,
            y + 5.0,
            power(decade)
        ));
    }
    shapes.push(format!(
        r##"<path d="M{left} {:.1}L{right} {:.1}" stroke="#222" stroke-dasharray="6 4"/>"##,
        y(fitted(0.0)),
        y(fitted(across))
    ));
    shapes.extend(dots.iter().map(|dot| {
        format!(r##"<circle cx="{:.1}" cy="{:.1}" r="3.5" fill="#2a7d46"/>"##, x(dot.0), y(dot.1))
    }));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 410" font-family="sans-serif" font-size="14" text-anchor="middle">
<title>Observed upvotes (dots) and the fitted Pareto distribution (dashed), on logarithmic axes</title>
<rect width="640" height="410" fill="#fff"/>
{}
<text x="340" y="398">1 + upvotes</text>
<text transform="translate(20 185) rotate(-90)">share of stories</text>
</svg>
"##,
        shapes.join("\n")
    )
}
