use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    // N at the front and a sentinel at the back stop every reach.
    let mut heights: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = heights[0];
    heights.push(n + 1);
    let mut answers = vec![String::new(); n];
    let mut stack = vec![0];
    for right in 1..=n + 1 {
        while stack.len() > 1 && heights[stack[stack.len() - 1]] < heights[right] {
            let i = stack.pop().unwrap();
            answers[i - 1] = ((i - stack[stack.len() - 1]) * (right - i)).to_string();
        }
        stack.push(right);
    }
    println!("{}", answers.join("\n"));
}
