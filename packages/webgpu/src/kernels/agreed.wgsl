// A value from memory that barriers may depend on.

var<workgroup> agreement: vec4u;

// The first thread's value. WGSL lets no barrier depend on memory that a dispatch may write, but on this it may.
fn agreed(value: vec4u) -> vec4u {
  if thread == 0u { agreement = value; }
  return workgroupUniformLoad(&agreement);
}
