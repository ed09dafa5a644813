export default { output: 'standalone', serverExternalPackages: ['webgpu'] };
