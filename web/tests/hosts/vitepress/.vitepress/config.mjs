export default {
  title: "Manual",
  themeConfig: {
    search: { provider: "local" },
    sidebar: [
      { text: "Welcome", link: "/" },
      { text: "Figures", link: "/guide/figures" },
    ],
  },
  // recipe
};
