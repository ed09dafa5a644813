// The look of the HTML report, in light and dark.
export const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 1240px; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #8884; }
p { margin: 0.3rem 0; overflow-wrap: anywhere; }
.aside { opacity: 0.7; }
nav, .legend, .charts { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; }
figure { max-width: 100%; margin: 0.5rem 0; }
figcaption { font-weight: 600; }
.legend { max-width: 560px; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; }
.scroll { margin: 1rem 0; overflow-x: auto; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 2px 7px; border-bottom: 1px solid #8883; text-align: left; white-space: nowrap; }
.figure { text-align: right; }
.good { color: #2e9147; }
.bad { color: #d9432f; font-weight: 600; }
`;
