// What the compiler provides and its own typings leave out, for editors and `tsc`.

declare function __new(size: usize, id: i32): usize;
declare function __link(parent: usize, child: usize, expectMultiple: bool): void;
declare function __visit(object: usize, cookie: u32): void;
declare function __collect(): void;

declare function __allocated(): usize;
