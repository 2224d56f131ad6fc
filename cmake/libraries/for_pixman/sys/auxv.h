// Emscripten turns SSE2 into WebAssembly's own vector instructions, so pixman's fast paths for
// x86 serve in a browser too. But it has no way to ask the processor what it can do. This answers
// in the manner of Solaris, the one system on which pixman asks a function.
#define getisax(features, count) (*(features) = ~0U)
#define AV_386_CMOV 1
#define AV_386_MMX 1
#define AV_386_AMD_MMX 1
#define AV_386_SSE 1
#define AV_386_SSE2 1
#define AV_386_SSSE3 0
