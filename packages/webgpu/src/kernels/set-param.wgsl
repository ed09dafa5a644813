// Sets one word of a step's parameters. Each input is an entry of the table 0 to 255, picked by a dynamic offset.

@group(0) @binding(0) var<uniform> word: u32;
@group(0) @binding(1) var<uniform> byte0: u32;
@group(0) @binding(2) var<uniform> byte1: u32;
@group(0) @binding(3) var<uniform> byte2: u32;
@group(0) @binding(4) var<uniform> byte3: u32;
@group(0) @binding(5) var<storage, read_write> params: array<u32>;

@compute @workgroup_size(1)
fn main() { params[word] = byte0 | (byte1 << 8u) | (byte2 << 16u) | (byte3 << 24u); }
