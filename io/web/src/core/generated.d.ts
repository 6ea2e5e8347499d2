declare module "@generated/core.js" {
  const load: import("./protocol").LoadCore;
  export default load;
}
