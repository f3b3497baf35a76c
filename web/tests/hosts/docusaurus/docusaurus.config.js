export default {
  title: "Manual",
  url: "https://example.com",
  presets: [["classic", { blog: false }]],
  // The site has no home page for the navigation bar to link to.
  onBrokenLinks: "ignore",
  themeConfig: { navbar: { title: "Manual" } },
  // recipe
};
