// The number types that the host interface shares with AssemblyScript.
type i32 = number;
type u32 = number;
type usize = number;
