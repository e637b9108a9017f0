//! A bar chart of speeds, as SVG.

use std::fmt::Write;

const COLOURS: [&str; 4] = ["#2563c9", "#9aa5b4", "#e0952b", "#17804d"];
const LEFT: usize = 150;
const LONGEST_BAR: f64 = 430.0;
const BAR: usize = 17;

/// A group of bars for each set, with a bar for each of `names`. Values are multiples.
pub fn bars(title: &str, names: &[&str], sets: &[(String, Vec<f64>)]) -> String {
    let group = names.len() * BAR + 14;
    let height = 52 + sets.len() * group;
    let largest = sets.iter().flat_map(|(_, values)| values).copied().fold(1.0, f64::max);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 720 {height}\" width=\"720\" \
         font-family=\"system-ui, sans-serif\" font-size=\"13\" fill=\"#1c2430\">\n\
         <rect width=\"720\" height=\"{height}\" rx=\"8\" fill=\"#fff\"/>\n\
         <text x=\"20\" y=\"28\" font-size=\"16\" font-weight=\"600\">{title}</text>\n"
    );
    for (index, (set, values)) in sets.iter().enumerate() {
        let top = 46 + index * group;
        let (x, y, set) = (LEFT - 12, top + group / 2 - 3, escape(set));
        let _ = writeln!(svg, r#"<text x="{x}" y="{y}" text-anchor="end">{set}</text>"#);
        for (row, (name, value)) in names.iter().zip(values).enumerate() {
            let (y, width) = (top + row * BAR, (value / largest * LONGEST_BAR) as usize);
            let (colour, name) = (COLOURS[row % COLOURS.len()], escape(name));
            let _ = writeln!(
                svg,
                r#"<rect x="{LEFT}" y="{y}" width="{width}" height="14" fill="{colour}"/><text x="{}" y="{}">{value:.1}x {name}</text>"#,
                LEFT + width + 6,
                y + 12,
            );
        }
    }
    svg + "</svg>\n"
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('`', "")
}
