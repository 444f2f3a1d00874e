// The automatic runtime takes the key apart from the props, and one child apart from a list.
const show = ({ type, key, props }) => console.log(String(type), key, JSON.stringify(props, ['id', 'children', 'type']));
const extra = { id: 'spread', key: 'inner' };

show(<p key="a" id="x">one</p>);
show(<p>one{2}</p>);
show(<p key="outer" {...extra} />);
show(<p {...extra} key="outer">child</p>);
show(<><br /></>);
