//! The Forward-Forward perceptron in plain loops, learning XOR. Run it with `cargo run --example forward_forward`.
//!
//! The core computes the same numbers, only faster; `tests/core/example.rs` holds the two together.

/// One layer of neurons. Each has a weight for x₁, for x₂ and for the label, and then a bias.
pub struct Layer {
    pub neurons: Vec<[f32; 4]>,
}

impl Layer {
    /// What the layer sees: the point, a label, and a constant 1 for the bias to multiply.
    fn inputs(point: [f32; 2], label: u8) -> [f32; 4] {
        [point[0], point[1], f32::from(label), 1.0]
    }

    /// y = relu(w · x) for each neuron.
    fn outputs(&self, x: [f32; 4]) -> Vec<f32> {
        let mut y = Vec::new();
        for w in &self.neurons {
            let mut z = 0.0;
            for i in 0..x.len() {
                z += w[i] * x[i];
            }
            y.push(f32::max(z, 0.0));
        }
        y
    }

    /// g = Σ y²: how well this label fits this point.
    pub fn goodness(&self, point: [f32; 2], label: u8) -> f32 {
        let mut g = 0.0;
        for y in self.outputs(Self::inputs(point, label)) {
            g += y * y;
        }
        g
    }

    /// Tries both labels, and takes the one with more goodness.
    pub fn classify(&self, point: [f32; 2]) -> u8 {
        u8::from(self.goodness(point, 1) > self.goodness(point, 0))
    }

    /// One step of gradient descent on one point. Returns the loss from before it.
    pub fn train_step(&mut self, point: [f32; 2], label: u8, rate: f32) -> f32 {
        // Two forward passes: one with the true label, and one with the wrong label.
        let wrong = 1 - label;
        let x_true = Self::inputs(point, label);
        let x_wrong = Self::inputs(point, wrong);
        let y_true = self.outputs(x_true);
        let y_wrong = self.outputs(x_wrong);

        // The loss is small when the true label has much more goodness than the wrong one.
        let lead = self.goodness(point, label) - self.goodness(point, wrong);
        let loss = (-lead).exp().ln_1p();
        let dloss_dlead = -1.0 / (1.0 + lead.exp());

        // ∂g/∂w = 2y · x. A neuron whose sum is below zero has y = 0, and does not change.
        for (j, w) in self.neurons.iter_mut().enumerate() {
            for i in 0..w.len() {
                let dlead_dw = 2.0 * y_true[j] * x_true[i] - 2.0 * y_wrong[j] * x_wrong[i];
                let gradient = dloss_dlead * dlead_dw;
                w[i] -= rate * gradient;
            }
        }
        loss
    }
}

pub const XOR: [([f32; 2], u8); 4] = [([-1.0, -1.0], 0), ([-1.0, 1.0], 1), ([1.0, -1.0], 1), ([1.0, 1.0], 0)];

pub fn main() {
    // The weights must start different from each other. A sine is irregular enough.
    let mut layer = Layer { neurons: vec![[0.0; 4]; 8] };
    for (place, w) in layer.neurons.as_flattened_mut().iter_mut().enumerate() {
        *w = ((place * place) as f32).sin();
    }

    for epoch in 0..=100 {
        let mut loss = 0.0;
        for (point, label) in XOR {
            loss += layer.train_step(point, label, 0.05) / 4.0;
        }
        if epoch % 20 == 0 {
            println!("epoch {epoch:3}: loss {loss:.3}");
        }
    }
    for (point, label) in XOR {
        println!("{point:?} is class {}", layer.classify(point));
        assert_eq!(layer.classify(point), label);
    }
}
